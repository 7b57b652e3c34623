import java.util.*;
import java.util.concurrent.*;

public class Work {
    private final BlockingQueue<Integer> queue = new ArrayBlockingQueue<>(1);
    public volatile int done;

    public Future<Integer> later() {
        return Executors.newSingleThreadExecutor().submit(() -> ++done);
    }

    public void put(int number) throws InterruptedException {
        queue.put(number);
    }

    public int take() throws InterruptedException {
        return queue.take();
    }

    public static int distinct(List<Integer> numbers) {
        Collection<Integer> seen = new HashSet<>();
        for (int number : numbers) {
            if (!seen.contains(number)) {
                seen.add(number);
            }
        }
        return seen.size();
    }
}
