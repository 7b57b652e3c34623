package grader.machine;

import grader.results.Outcome;
import java.util.BitSet;
import java.util.List;

/** Tells a program that holds many variants which one to be, notes the lines that it runs, and stops it early. */
public final class Switchboard {
    /** The program as it was written. */
    public static final int ORIGINAL = -1;

    /** A stop at no place at all would pass for one that left a class half initialised. */
    private static final List<Place> SOMEWHERE = List.of(new Place("", "", 0));

    private int variant = ORIGINAL;
    private Allowance allowance = new Allowance(0, 0, 0, 0);
    private BitSet earlierLines = new BitSet();
    private BitSet lastLines = new BitSet();
    private long call;
    private long calls;
    private long linesRun;
    private long longestCall;
    private boolean cutShort;

    /**
     * How far a run may go. A plain test is one call.
     *
     * @param firstCalls how many calls have only {@code firstSteps} each; the later ones have {@code steps}
     * @param lines how often it may enter a line, in all its calls
     */
    public record Allowance(long firstCalls, long firstSteps, long steps, long lines) {}

    /**
     * What a run did. Only the original's lines are told, by their numbers.
     *
     * @param lastLines those of its last call, where a test that fails has usually found the fault
     * @param earlierLines those of the calls before
     * @param linesRun how often it entered a line
     * @param longestCall in steps
     */
    public record Footprint(
            BitSet lastLines, BitSet earlierLines, long calls, long linesRun, long longestCall, boolean cutShort) {}

    /** Starts a run. */
    public void select(int newVariant, Allowance newAllowance) {
        variant = newVariant;
        allowance = newAllowance;
        earlierLines = new BitSet();
        lastLines = new BitSet();
        call = -1;
        calls = 0;
        linesRun = 0;
        longestCall = 0;
        cutShort = false;
    }

    public Footprint footprint() {
        return new Footprint(lastLines, earlierLines, calls, linesRun, longestCall, cutShort);
    }

    int variant() {
        return variant;
    }

    /** A thread that a test has started does not count: it would not do the same twice. */
    void entered(int line) {
        if (!(Thread.currentThread() instanceof MachineThread thread)) {
            return;
        }
        if (thread.calls != call) {
            call = thread.calls;
            calls++;
            earlierLines.or(lastLines);
            lastLines.clear();
        }
        if (variant == ORIGINAL) {
            lastLines.set(line);
        }
        long steps = thread.meter.work();
        longestCall = Math.max(longestCall, steps);
        if (++linesRun > allowance.lines()
                || steps > (calls > allowance.firstCalls() ? allowance.steps() : allowance.firstSteps())) {
            cutShort = true;
            throw thread.meter.halt(new Stop(Outcome.OUT_OF_STEPS, "", SOMEWHERE));
        }
    }
}
