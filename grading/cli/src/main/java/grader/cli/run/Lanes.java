package grader.cli.run;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorCompletionService;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;

/** Does a task on a few items at a time, so that only those are in memory. */
final class Lanes {
    private Lanes() {}

    /**
     * Returns the results as they came. The first failure stops the rest, and no task outlives the call.
     *
     * @param abort makes the tasks under way end soon
     */
    static <T, R> List<R> map(List<T> items, int lanes, Function<T, R> task, Runnable abort)
            throws InterruptedException, ExecutionException {
        ExecutorService threads = Executors.newFixedThreadPool(lanes);
        var finished = new ExecutorCompletionService<R>(threads);
        var results = new ArrayList<R>();
        try {
            items.forEach(item -> finished.submit(() -> task.apply(item)));
            while (results.size() < items.size()) {
                results.add(finished.take().get());
            }
            return results;
        } finally {
            threads.shutdownNow();
            if (results.size() < items.size()) {
                abort.run();
            }
            threads.awaitTermination(1, TimeUnit.MINUTES);
        }
    }
}
