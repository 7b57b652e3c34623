import static org.junit.jupiter.api.Assertions.*;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.*;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class WorkTest {
    private final Work work = new Work();

    @Test
    void runsItsTaskWhenTheTestWaits() throws Exception {
        assertEquals(1, work.later().get());
        work.later();
        Thread.sleep(10);
        assertEquals(2, work.done);
    }

    @Test
    void takesTurnsWithARealThread() throws Exception {
        try (ExecutorService pool = Executors.newSingleThreadExecutor()) {
            Future<Integer> sum = pool.submit(() -> work.take() + work.take() + work.take());
            for (int number = 1; number <= 3; number++) {
                work.put(number);
            }
            assertEquals(6, sum.get(1, TimeUnit.MINUTES));
        }
    }

    @Test
    void isLinear() {
        List<Integer> numbers = IntStream.range(0, 10_000).boxed().toList();
        assertEquals(10_000, assertTimeout(Duration.ofMillis(20), () -> Work.distinct(numbers)));
    }
}
