package grader.machine.threads;

import java.util.concurrent.RecursiveTask;

/** The twin of {@link RecursiveTask}. */
public abstract class SimRecursiveTask<T> extends SimForkJoinTask<T> {
    public SimRecursiveTask() {}

    protected abstract T compute();

    @Override
    final T workOut() {
        return compute();
    }
}
