package grader.machine;

import grader.results.Outcome;
import java.util.List;

/** The end of a call that did not return, as plain data. */
public final class Stop extends Error {
    private final Outcome outcome;
    private final String detail;
    private final List<Place> stack;

    public Stop(Outcome outcome, String detail, List<Place> stack) {
        super(outcome.name(), null, false, false);
        this.outcome = outcome;
        this.detail = detail;
        this.stack = stack;
    }

    public Outcome outcome() {
        return outcome;
    }

    /** The member that was refused, or the method that is not there. */
    public String detail() {
        return detail;
    }

    /** Innermost first. */
    public List<Place> stack() {
        return stack;
    }
}
