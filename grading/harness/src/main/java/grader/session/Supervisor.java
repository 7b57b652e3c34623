package grader.session;

import static java.util.Objects.requireNonNull;

import grader.compile.Steps;
import grader.machine.MachineThread;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Runs the steps of grading on a {@link MachineThread}, and gives up those that use up time or memory inside the JDK,
 * where the meter cannot see.
 */
final class Supervisor {
    private static final long MILLIS_BETWEEN_LOOKS = 200;
    private static final int RESERVE_BYTES = 4 << 20;

    private Lane lane = new Lane();

    /** Dropped when the heap is full, so that there is room to say so. */
    private byte @Nullable [] reserve;

    /** A step was given up. Its thread may run on, but takes no other work. */
    static final class Exhausted extends Exception {
        private final String step;

        Exhausted(String step) {
            super(step, null, false, false);
            this.step = step;
        }

        String step() {
            return step;
        }
    }

    private static final class Lane {
        volatile long testBudget;
        final AtomicReference<@Nullable MachineThread> thread = new AtomicReference<>();
        final ExecutorService executor = Executors.newSingleThreadExecutor(work -> {
            var made = new MachineThread(work);
            thread.set(made);
            return made;
        });
    }

    /** The steps of one submission, on the thread that {@link #host} gives. Those known to be exhausted do not run. */
    final class Watch implements Steps {
        private final Set<String> exhausted;

        private Watch(Set<String> exhausted) {
            this.exhausted = exhausted;
        }

        Set<String> exhausted() {
            return exhausted;
        }

        @Override
        public <T> Optional<T> run(String key, Supplier<T> work) {
            return exhausted.contains(key) ? Optional.empty() : Optional.of(step(key, work));
        }

        /**
         * Runs a launch, which tells its own steps with {@link #begin}.
         *
         * @param testBudget the most steps that a plain test may take; 0 for tests that go through views
         */
        void launch(long testBudget, Runnable launch) {
            lane.testBudget = testBudget;
            step("", () -> {
                launch.run();
                return launch;
            });
        }

        void begin(String key) {
            ((MachineThread) Thread.currentThread()).beginStep(key);
        }
    }

    Watch watch(Set<String> exhausted) {
        return new Watch(exhausted);
    }

    /** Runs work that is made of steps, while the calling thread watches over them. */
    <T> T host(Supplier<T> work) throws Exhausted {
        if (reserve == null) {
            reserve = new byte[RESERVE_BYTES];
        }
        Future<T> future = lane.executor.submit(work::get);
        MachineThread thread = requireNonNull(lane.thread.get());
        var watchdog = new Watchdog(thread);
        try {
            while (true) {
                try {
                    return future.get(MILLIS_BETWEEN_LOOKS, TimeUnit.MILLISECONDS);
                } catch (TimeoutException stillRunning) {
                    MachineThread.Step overdue = watchdog.overdue(lane.testBudget);
                    if (overdue != null) {
                        throw giveUp(thread, overdue);
                    }
                }
            }
        } catch (ExecutionException | OutOfMemoryError failed) {
            reserve = null;
            MachineThread.Step unfinished = thread.step();
            if (unfinished != null) {
                throw giveUp(thread, unfinished);
            }
            throw new IllegalStateException("The harness failed", failed);
        } catch (InterruptedException interruption) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException(interruption);
        }
    }

    private <T> T step(String key, Supplier<T> work) {
        var thread = (MachineThread) Thread.currentThread();
        thread.beginStep(key);
        boolean exhausted = false;
        try {
            return work.get();
        } catch (VirtualMachineError _) {
            reserve = null;
            exhausted = true;
            // The only error that JUnit lets through.
            throw new OutOfMemoryError(key);
        } finally {
            thread.unplug();
            if (!exhausted) {
                thread.endStep();
            }
        }
    }

    private Exhausted giveUp(MachineThread thread, MachineThread.Step step) {
        thread.abandon();
        lane.executor.shutdown();
        lane = new Lane();
        return new Exhausted(step.key());
    }
}
