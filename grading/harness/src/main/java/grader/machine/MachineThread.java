package grader.machine;

import grader.results.Outcome;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The only kind of thread that runs student code. One that is abandoned keeps its own machine, and harms no other. */
public final class MachineThread extends Thread {
    /** Room for the deepest recursion that the meter allows, with a stream between every two calls. */
    private static final long STACK_BYTES = 64L << 20;

    /** The machine of the threads that a test starts. */
    static final InheritableThreadLocal<@Nullable Machine> OF_TESTS = new InheritableThreadLocal<>() {
        @Override
        protected @Nullable Machine childValue(@Nullable Machine machine) {
            if (machine != null) {
                machine.tasks().noteRealThread();
            }
            return machine;
        }
    };

    private final Meter idle = new Meter(List.of());

    @Nullable
    Machine machine;

    Meter meter = idle;

    /** Read without a lock by the watchdog, which only needs to see it change in the end. */
    long calls;

    private volatile @Nullable Step step;
    private volatile boolean abandoned;

    /** A compilation, or one attempt at a check. */
    public record Step(String key, long callsBefore) {}

    public MachineThread(Runnable work) {
        super(null, work, "student", STACK_BYTES);
        setDaemon(true);
    }

    static Meter currentMeter() {
        return Thread.currentThread() instanceof MachineThread thread
                ? thread.meter
                : Machine.current().meter();
    }

    public void beginStep(String key) {
        endStep();
        step = new Step(key, calls);
    }

    public void endStep() {
        if (abandoned) {
            throw new OutOfMemoryError("This thread was abandoned");
        }
        step = null;
    }

    public @Nullable Step step() {
        return step;
    }

    /** Makes the thread unwind, should it ever come back from the JDK. */
    public void abandon() {
        abandoned = true;
        meter.halt(new Stop(Outcome.EXHAUSTED, "", List.of()));
    }

    public long callsBegun() {
        return calls;
    }

    public long stepsInThisCall() {
        return meter.spent();
    }

    /** Lets go of the student's classes, and of all that they hold. */
    public void unplug() {
        machine = null;
        meter = idle;
        OF_TESTS.remove();
        Thread.interrupted();
    }
}
