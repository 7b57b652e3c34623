package grader.machine;

import grader.results.Outcome;
import java.util.List;

/** The end of a call that did not return, as plain data. */
public final class Stop extends Error {
    private final Outcome outcome;
    private final String detail;
    private final List<Place> stack;
    private final boolean ownThrow;

    public Stop(Outcome outcome, String detail, List<Place> stack) {
        this(outcome, detail, stack, false);
    }

    /** The stop for an exception that nothing caught. */
    public static Stop uncaught(String description, StackTraceElement[] trace) {
        boolean own = trace.length > 0 && Place.LOADER.equals(trace[0].getClassLoaderName());
        return new Stop(Outcome.EXCEPTION, description, Place.in(trace), own);
    }

    private Stop(Outcome outcome, String detail, List<Place> stack, boolean ownThrow) {
        super(outcome.name(), null, false, false);
        this.outcome = outcome;
        this.detail = detail;
        this.stack = stack;
        this.ownThrow = ownThrow;
    }

    public Outcome outcome() {
        return outcome;
    }

    /** The member that was refused, the exception that was thrown, or the method that is not there. */
    public String detail() {
        return detail;
    }

    /** Innermost first. */
    public List<Place> stack() {
        return stack;
    }

    /** Whether the exception comes from a line of the student's, rather than from inside the JDK. */
    public boolean isOwnThrow() {
        return ownThrow;
    }

    public boolean isInInitialiser() {
        return stack.stream().anyMatch(place -> place.method().equals("<clinit>"));
    }
}
