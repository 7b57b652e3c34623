package grader.student;

import grader.results.Failure;
import grader.results.Location;
import grader.results.Outcome;
import grader.results.QuestionResult;
import grader.text.Visible;
import org.opentest4j.TestAbortedException;

/** Tells JUnit how a question ended, without a stack trace of ours. */
final class Verdicts {
    private Verdicts() {}

    /** What is still to write is skipped, so that an IDE shows in red only what is wrong. */
    static void tell(QuestionResult question) {
        if (question.failedChecks().isEmpty()) {
            return;
        }
        Failure failure = question.failedChecks().getFirst().failure();
        Location location = failure.location();
        String sentence = location == null
                ? failure.message()
                : failure.message() + " (" + Visible.line(location.file()) + ":" + location.line() + ")";
        if (failure.outcome() == Outcome.NOT_WRITTEN || failure.outcome() == Outcome.MISSING_FILE) {
            throw withoutTrace(new TestAbortedException(sentence));
        }
        throw failed(sentence);
    }

    static AssertionError failed(String sentence) {
        return withoutTrace(new AssertionError(sentence));
    }

    private static <T extends Throwable> T withoutTrace(T thrown) {
        thrown.setStackTrace(new StackTraceElement[0]);
        return thrown;
    }
}
