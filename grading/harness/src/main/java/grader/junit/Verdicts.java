package grader.junit;

import grader.results.Failure;
import grader.results.Location;
import grader.results.Outcome;
import grader.text.Visible;
import org.opentest4j.TestAbortedException;

/** Tells JUnit how a check ended, without a stack trace of ours. */
final class Verdicts {
    private Verdicts() {}

    /** Never returns; the result is only there to be thrown. */
    static Error forJUnit(Failure failure) {
        Location location = failure.location();
        String sentence = location == null
                ? failure.message()
                : failure.message() + " (" + Visible.line(location.file()) + ":" + location.line() + ")";
        if (failure.outcome() == Outcome.NOT_WRITTEN || failure.outcome() == Outcome.MISSING_FILE) {
            throw withoutTrace(new TestAbortedException(sentence));
        }
        return withoutTrace(new AssertionError(sentence));
    }

    static <T extends Throwable> T withoutTrace(T thrown) {
        thrown.setStackTrace(new StackTraceElement[0]);
        return thrown;
    }
}
