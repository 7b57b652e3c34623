package grader.machine.threads;

import grader.machine.Hooks;
import grader.machine.Machine;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;

/** A result that is worked out when it is asked for, at the latest. */
final class SimFuture<T> extends FutureTask<T> {
    SimFuture(Callable<T> task) {
        super(task);
    }

    @Override
    public T get() throws InterruptedException, ExecutionException {
        if (!Machine.current().tasks().runUntil(this::isDone)) {
            Hooks.refuse("java.util.concurrent.Future.get");
        }
        return super.get();
    }

    @Override
    public T get(long timeout, TimeUnit unit) throws InterruptedException, ExecutionException {
        return get();
    }

    /** An interruption would go to the machine's own thread. */
    @Override
    public boolean cancel(boolean interrupts) {
        return super.cancel(false);
    }

    @Override
    protected void setException(Throwable thrown) {
        Hooks.caught(thrown);
        super.setException(thrown);
    }
}
