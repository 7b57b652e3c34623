package grader.machine;

import grader.results.Outcome;
import java.util.ArrayDeque;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BooleanSupplier;

/**
 * The threads and tasks that a program has started. None has a real thread: each runs whole, in the order that they were
 * started, once the program waits for something.
 */
public final class Tasks {
    private final Meter meter;
    private final VirtualClock clock;
    private final Queue<Runnable> waiting = new ArrayDeque<>();
    private final Map<Thread, Object> roles = new ConcurrentHashMap<>();
    private int running;
    private int numbered;
    private volatile boolean realThreads;

    Tasks(Meter meter, VirtualClock clock) {
        this.meter = meter;
        this.clock = clock;
    }

    public void start(Runnable task) {
        meter.step();
        if (isOnTheMachinesThread()) {
            long started = clock.elapsedNanos();
            waiting.add(() -> {
                long waited = clock.elapsedNanos();
                clock.setElapsedNanos(started);
                task.run();
                clock.setElapsedNanos(Math.max(waited, clock.elapsedNanos()));
            });
        } else {
            task.run();
        }
    }

    /** Runs tasks until the wait is over, and tells whether it is. */
    public boolean runUntil(BooleanSupplier over) {
        while (!over.getAsBoolean()) {
            if (!runNext()) {
                return false;
            }
        }
        return true;
    }

    /** Tells whether there was one. */
    public boolean runNext() {
        Runnable task = isOnTheMachinesThread() ? waiting.poll() : null;
        if (task == null) {
            return false;
        }
        running++;
        try {
            task.run();
        } finally {
            running--;
        }
        meter.throwIfStopped();
        return true;
    }

    /** A task that pauses lets no other in: it may hold a lock, which the same real thread would get again. */
    public void pause() {
        if (running == 0) {
            runUntil(() -> false);
        }
    }

    /** Stops the program, unless a real thread of a test's may still end its wait. */
    public void waitForEver(String member) {
        if (!realThreads) {
            throw meter.halt(Outcome.REFUSED_CALL, member);
        }
    }

    public boolean haveRealThreads() {
        return realThreads;
    }

    /** The simulated thread that each real one plays at the moment. */
    public Map<Thread, Object> roles() {
        return roles;
    }

    /** For the name of a new thread. */
    public int nextNumber() {
        return numbered++;
    }

    void noteRealThread() {
        realThreads = true;
    }

    void forget() {
        waiting.clear();
    }

    private static boolean isOnTheMachinesThread() {
        return Thread.currentThread() instanceof MachineThread;
    }
}
