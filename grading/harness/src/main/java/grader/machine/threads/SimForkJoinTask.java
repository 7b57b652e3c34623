package grader.machine.threads;

import java.util.Collection;
import java.util.List;
import java.util.concurrent.ForkJoinTask;
import org.jspecify.annotations.Nullable;

/** The twin of {@link ForkJoinTask}. It runs as soon as it is forked. */
public abstract class SimForkJoinTask<T> {
    private boolean done;
    private @Nullable T result;

    SimForkJoinTask() {}

    public static void invokeAll(SimForkJoinTask<?> first, SimForkJoinTask<?> second) {
        invokeAll(List.of(first, second));
    }

    public static void invokeAll(SimForkJoinTask<?>... tasks) {
        invokeAll(List.of(tasks));
    }

    public static <T extends SimForkJoinTask<?>> Collection<T> invokeAll(Collection<T> tasks) {
        tasks.forEach(SimForkJoinTask::invoke);
        return tasks;
    }

    public final SimForkJoinTask<T> fork() {
        invoke();
        return this;
    }

    public final @Nullable T join() {
        return invoke();
    }

    public final @Nullable T invoke() {
        if (!done) {
            result = workOut();
            done = true;
        }
        return result;
    }

    abstract @Nullable T workOut();
}
