package grader.machine;

import grader.results.Outcome;
import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Looks at a plain test every few thousand steps. Its budget is large, so that a slow right answer passes as it does in
 * JUnit; this ends the runaways that would take too long, or too much memory, to use it up.
 */
final class Stamina {
    static final int STEPS_BETWEEN_LOOKS = 1 << 14;

    private static final Duration PROCESSOR_TIME = Duration.ofSeconds(10);

    /** A method that has run away once gets this share of the steps and of the time in later tests. */
    private static final int SHARE_AFTER_A_RUNAWAY = 100;

    private static final long MOST_LIVE_BYTES = 170L << 20;
    private static final long GROWTH_BETWEEN_COLLECTIONS = 32L << 20;
    private static final int LOOKS_BEFORE_THE_CLOCK = 4;

    private final Set<Place> runaways = new HashSet<>();
    private int looks;
    private long startNanos;
    private long heapToCollectAt;

    void beginTest() {
        looks = 0;
        heapToCollectAt = MOST_LIVE_BYTES + GROWTH_BETWEEN_COLLECTIONS;
    }

    /** @param stack from the culprit outwards */
    void noteRunaway(List<Place> stack) {
        stack.stream().findFirst().ifPresent(culprit -> runaways.add(culprit.atLine(0)));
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
        double used = Math.max((double) spent / budget, (double) (now - startNanos) / PROCESSOR_TIME.toNanos());
        if (used > 1 || (used * SHARE_AFTER_A_RUNAWAY > 1 && isInARunaway())) {
            return Outcome.OUT_OF_STEPS;
        }
        return holdsTooMuch() ? Outcome.TOO_MUCH_MEMORY : null;
    }

    private boolean isInARunaway() {
        return !runaways.isEmpty() && Place.onStack().stream().anyMatch(place -> runaways.contains(place.atLine(0)));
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
