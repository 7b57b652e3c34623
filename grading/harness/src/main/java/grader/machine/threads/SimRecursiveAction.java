package grader.machine.threads;

import java.util.concurrent.RecursiveAction;
import org.jspecify.annotations.Nullable;

/** The twin of {@link RecursiveAction}. */
public abstract class SimRecursiveAction extends SimForkJoinTask<Void> {
    public SimRecursiveAction() {}

    protected abstract void compute();

    @Override
    final @Nullable Void workOut() {
        compute();
        return null;
    }
}
