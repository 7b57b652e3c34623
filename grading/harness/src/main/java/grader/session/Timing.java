package grader.session;

import grader.machine.Machine;
import java.time.Duration;
import java.time.Instant;

/** A test's timeout, read as an amount of work and of simulated time, so that load never decides a mark. */
record Timing(Duration timeout, long workAtStart, Instant start) {
    /** The detail of the stop for a test that took too long. */
    static final String DETAIL = "timeout";

    /** About what plain Java does in a millisecond. */
    private static final long STEPS_PER_MILLI = 500_000;

    /** A very short timeout is still no trap for a right answer. */
    private static final long LEAST_STEPS = 5_000_000;

    static Timing start(Duration timeout) {
        Machine machine = Machine.current();
        return new Timing(timeout, machine.meter().work(), machine.clock().now());
    }

    static long stepsIn(Duration timeout) {
        return Math.max(LEAST_STEPS, Math.min(timeout.toMillis(), Integer.MAX_VALUE) * STEPS_PER_MILLI);
    }

    boolean isOver() {
        Machine machine = Machine.current();
        return machine.meter().work() - workAtStart > stepsIn(timeout)
                || Duration.between(start, machine.clock().now()).compareTo(timeout) > 0;
    }
}
