package grader.machine.threads;

import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.ThreadFactory;

/** The twin of {@link Executors}, without those that schedule. */
public final class SimExecutors {
    private SimExecutors() {}

    public static ExecutorService newFixedThreadPool(int threads) {
        return new SimPool(threads);
    }

    public static ExecutorService newFixedThreadPool(int threads, ThreadFactory factory) {
        return new SimPool(threads);
    }

    public static ExecutorService newSingleThreadExecutor() {
        return new SimPool(1);
    }

    public static ExecutorService newSingleThreadExecutor(ThreadFactory factory) {
        return new SimPool(1);
    }

    public static ExecutorService newCachedThreadPool() {
        return new SimPool();
    }

    public static ExecutorService newCachedThreadPool(ThreadFactory factory) {
        return new SimPool();
    }

    public static ExecutorService newWorkStealingPool() {
        return new SimPool();
    }

    public static ExecutorService newWorkStealingPool(int threads) {
        return new SimPool(threads);
    }

    public static ExecutorService newVirtualThreadPerTaskExecutor() {
        return new SimPool();
    }
}
