package grader.machine;

import grader.results.Outcome;
import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Looks at a plain test every few thousand steps. Its budget is large, so that a slow right answer passes as it does in
 * JUnit; this ends the runaways that would take too long, or too much memory, to use it up.
 */
final class Stamina {
    static final int STEPS_BETWEEN_LOOKS = 1 << 14;

    /** Steps may be slow inside the JDK, so this much processor time counts as one too. */
    private static final int NANOS_LIKE_A_STEP = 10;

    /** A short budget must still not let the speed of a machine decide. */
    private static final long LEAST_NANOS = Duration.ofSeconds(10).toNanos();

    /**
     * Each time that a method has run away, later tests give it this much less, down to a floor. An endless one then
     * costs little more than once, and a slow one still passes its smaller cases.
     */
    private static final int LESS_AFTER_A_RUNAWAY = 4;

    private static final int MOST_RUNAWAYS_COUNTED = 4;

    private static final long MOST_LIVE_BYTES = 170L << 20;
    private static final long GROWTH_BETWEEN_COLLECTIONS = 32L << 20;
    private static final int LOOKS_BEFORE_THE_CLOCK = 4;

    private final Map<Place, Integer> runaways = new HashMap<>();
    private int looks;
    private long startNanos;
    private long nanos;
    private long heapToCollectAt;

    void beginTest() {
        looks = 0;
        nanos = 0;
        heapToCollectAt = MOST_LIVE_BYTES + GROWTH_BETWEEN_COLLECTIONS;
    }

    /** @param stack from the culprit outwards */
    void noteRunaway(List<Place> stack) {
        stack.stream().findFirst().ifPresent(culprit -> runaways.merge(culprit.atLine(0), 1, Integer::sum));
    }

    /** Why the test must end now, if it must. */
    @Nullable
    Outcome look(long spent, long budget) {
        looks++;
        // Most tests end before this, and never load the classes that read processor time.
        if (looks < LOOKS_BEFORE_THE_CLOCK || !(Thread.currentThread() instanceof MachineThread)) {
            return null;
        }
        long now = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
        if (looks == LOOKS_BEFORE_THE_CLOCK) {
            startNanos = now;
        }
        nanos = now - startNanos;
        double used =
                Math.max((double) spent / budget, nanos / Math.max(LEAST_NANOS, (double) budget * NANOS_LIKE_A_STEP));
        if (used * Math.pow(LESS_AFTER_A_RUNAWAY, earlierRunaways(used)) > 1) {
            return Outcome.OUT_OF_STEPS;
        }
        return holdsTooMuch() ? Outcome.TOO_MUCH_MEMORY : null;
    }

    /** The budget that the processor time of this test would have used up. */
    long timeAsSteps() {
        return nanos / NANOS_LIKE_A_STEP;
    }

    /** Of the methods that are running. Walking the stack is slow, so it waits until the answer can matter. */
    private int earlierRunaways(double used) {
        if (runaways.isEmpty() || used * Math.pow(LESS_AFTER_A_RUNAWAY, MOST_RUNAWAYS_COUNTED) <= 1) {
            return 0;
        }
        int most = Place.onStack().stream()
                .mapToInt(place -> runaways.getOrDefault(place.atLine(0), 0))
                .max()
                .orElse(0);
        return Math.min(most, MOST_RUNAWAYS_COUNTED);
    }

    /** What is garbage does not count, so the heap is collected before it is judged. */
    private boolean holdsTooMuch() {
        if (usedHeap() < heapToCollectAt) {
            return false;
        }
        System.gc();
        long live = usedHeap();
        heapToCollectAt = Math.max(heapToCollectAt, live + GROWTH_BETWEEN_COLLECTIONS);
        return live > MOST_LIVE_BYTES;
    }

    private static long usedHeap() {
        return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
    }
}
