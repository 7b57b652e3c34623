package grader.session;

import com.sun.management.OperatingSystemMXBean;
import grader.lab.LabSettings;
import grader.machine.MachineThread;
import java.lang.management.ManagementFactory;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * Tells when a step has had its time. It reads the processor time of the process, which takes in the garbage
 * collector's, and which neither load nor a debugger's pause moves.
 */
final class Watchdog {
    private static final Duration FOR_A_STEP = Duration.ofSeconds(25);
    private static final Duration FOR_A_CALL = Duration.ofSeconds(3);

    /** A plain test may be the first to use a library, or leave most of its work to the JDK. */
    private static final Duration FOR_A_TEST = Duration.ofSeconds(10);

    /** A call that the meter sees advancing is left to the meter, which can name the line. */
    private static final Duration FOR_EACH_METERED_STEP = Duration.ofNanos(20_000);

    /** Not {@code ProcessHandle}, which reads /proc: a confined worker may not. */
    private static final OperatingSystemMXBean PROCESS =
            (OperatingSystemMXBean) ManagementFactory.getOperatingSystemMXBean();

    private static final Duration IDLE = Duration.ofMillis(20);
    private static final int MOST_LOOKS_WAITING = 50;

    private final MachineThread thread;
    private Duration lastLook = Duration.ZERO;
    private int looksWaiting;
    private MachineThread.@Nullable Step step;
    private long call;
    private Duration stepSeen = Duration.ZERO;
    private Duration callSeen = Duration.ZERO;

    Watchdog(MachineThread thread) {
        this.thread = thread;
    }

    MachineThread.@Nullable Step overdue(long testBudget) {
        Duration now = Duration.ofNanos(PROCESS.getProcessCpuTime());
        MachineThread.Step running = thread.step();
        if (running != step) {
            step = running;
            stepSeen = now;
            callSeen = now;
        }
        if (thread.callsBegun() != call) {
            call = thread.callsBegun();
            callSeen = now;
        }
        if (running == null) {
            return null;
        }
        // A deadlock among a test's threads uses no processor time.
        boolean waits = thread.getState() == Thread.State.WAITING || thread.getState() == Thread.State.BLOCKED;
        looksWaiting = waits && now.minus(lastLook).compareTo(IDLE) < 0 ? looksWaiting + 1 : 0;
        lastLook = now;
        if (looksWaiting > MOST_LOOKS_WAITING) {
            return running;
        }
        Duration forThisCall = (testBudget > 0 ? FOR_A_TEST : FOR_A_CALL)
                .plus(FOR_EACH_METERED_STEP.multipliedBy(thread.stepsInThisCall()));
        Duration forThisStep =
                FOR_A_STEP.multipliedBy(Math.max(1, Math.ceilDiv(testBudget, LabSettings.DEFAULT_STEPS)));
        boolean stuckInACall =
                call != running.callsBefore() && now.minus(callSeen).compareTo(forThisCall) > 0;
        return stuckInACall || now.minus(stepSeen).compareTo(forThisStep) > 0 ? running : null;
    }
}
