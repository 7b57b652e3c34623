package grader.machine.threads;

import grader.machine.Machine;
import grader.machine.VirtualClock;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.AbstractExecutorService;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executors;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.Future;
import java.util.concurrent.PriorityBlockingQueue;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.RunnableFuture;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Every pool of threads, and the twin of {@link ForkJoinPool}. */
public class SimPool extends AbstractExecutorService {
    private final SimThread worker = new SimThread("pool-1-thread-1");
    private final Deque<Runnable> waiting = new ConcurrentLinkedDeque<>();

    /** When each of its threads is free again, on the machine's clock. */
    private final Queue<Long> freeAt = new PriorityBlockingQueue<>();

    private final int threads;
    private boolean shutDown;

    public SimPool() {
        this(Integer.MAX_VALUE);
    }

    public SimPool(int threads) {
        if (threads <= 0) {
            throw new IllegalArgumentException();
        }
        this.threads = threads;
    }

    public static SimPool commonPool() {
        return new SimPool();
    }

    public static int getCommonPoolParallelism() {
        return 1;
    }

    public <T> @Nullable T invoke(SimForkJoinTask<T> task) {
        return task.invoke();
    }

    @Override
    public void execute(Runnable task) {
        if (shutDown) {
            throw new RejectedExecutionException("The pool is shut down");
        }
        waiting.add(task);
        Machine.current().tasks().start(() -> {
            Runnable next = waiting.poll();
            if (next != null) {
                VirtualClock clock = Machine.current().clock();
                if (freeAt.size() >= threads) {
                    clock.setElapsedNanos(Math.max(clock.elapsedNanos(), freeAt.remove()));
                }
                worker.play(next);
                freeAt.add(clock.elapsedNanos());
            }
        });
    }

    @Override
    public <T> T invokeAny(Collection<? extends Callable<T>> tasks) throws InterruptedException, ExecutionException {
        ExecutionException failure = null;
        for (Callable<T> task : tasks) {
            try {
                return submit(task).get();
            } catch (ExecutionException e) {
                failure = e;
            }
        }
        if (failure == null) {
            throw new IllegalArgumentException();
        }
        throw failure;
    }

    @Override
    public <T> T invokeAny(Collection<? extends Callable<T>> tasks, long timeout, TimeUnit unit)
            throws InterruptedException, ExecutionException {
        return invokeAny(tasks);
    }

    @Override
    public <T> List<Future<T>> invokeAll(Collection<? extends Callable<T>> tasks, long timeout, TimeUnit unit)
            throws InterruptedException {
        return invokeAll(tasks);
    }

    @Override
    public void shutdown() {
        shutDown = true;
    }

    @Override
    public List<Runnable> shutdownNow() {
        shutdown();
        List<Runnable> dropped = new ArrayList<>(waiting);
        waiting.clear();
        return dropped;
    }

    @Override
    public boolean isShutdown() {
        return shutDown;
    }

    @Override
    public boolean isTerminated() {
        return Machine.current().tasks().runUntil(waiting::isEmpty) && shutDown;
    }

    @Override
    public boolean awaitTermination(long timeout, TimeUnit unit) {
        return isTerminated();
    }

    @Override
    public void close() {
        shutdown();
        isTerminated();
    }

    @Override
    protected <T> RunnableFuture<T> newTaskFor(Callable<T> task) {
        return new SimFuture<>(task);
    }

    @Override
    protected <T> RunnableFuture<T> newTaskFor(Runnable task, T result) {
        return newTaskFor(Executors.callable(task, result));
    }
}
