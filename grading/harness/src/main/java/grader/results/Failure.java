package grader.results;

import org.jspecify.annotations.Nullable;

/**
 * Why a check failed. The input, the expected and the actual value are pictures for a fixed-width font, often of
 * several lines; they are bounded, and their invisible characters are spelt out.
 *
 * @param message one sentence, on one line
 * @param fixFirst the student's other method through which this one fails
 * @param hint the known mistake that the evidence points to
 */
public record Failure(
        Outcome outcome,
        String message,
        @Nullable String input,
        @Nullable String expected,
        @Nullable String actual,
        @Nullable Location location,
        @Nullable String fixFirst,
        @Nullable Note hint) {

    public static Failure of(Outcome outcome, String message) {
        return new Failure(outcome, message, null, null, null, null, null, null);
    }

    public Failure comparing(@Nullable String newExpected, @Nullable String newActual) {
        return new Failure(outcome, message, input, newExpected, newActual, location, fixFirst, hint);
    }

    public Failure on(@Nullable String newInput) {
        return new Failure(outcome, message, newInput, expected, actual, location, fixFirst, hint);
    }

    public Failure at(@Nullable Location newLocation) {
        return new Failure(outcome, message, input, expected, actual, newLocation, fixFirst, hint);
    }

    public Failure through(@Nullable String method) {
        return new Failure(outcome, message, input, expected, actual, location, method, hint);
    }

    public Failure hinting(@Nullable Note newHint) {
        return new Failure(outcome, message, input, expected, actual, location, fixFirst, newHint);
    }
}
