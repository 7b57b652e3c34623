package grader.results;

import org.jspecify.annotations.Nullable;

/**
 * Why a check failed. The input, the expected and the actual value are pictures for a fixed-width font, often of
 * several lines; they are bounded, and their invisible characters are spelt out.
 *
 * @param message one sentence, on one line
 * @param fixFirst the student's other method through which this one fails
 * @param hint the known mistake that the evidence points to
 * @param printed what the program printed during the failing case
 * @param suspect the line to look at, where there is evidence for one
 */
public record Failure(
        Outcome outcome,
        String message,
        @Nullable String input,
        @Nullable String expected,
        @Nullable String actual,
        @Nullable Location location,
        @Nullable String fixFirst,
        @Nullable Note hint,
        @Nullable String printed,
        @Nullable Suspect suspect) {

    public static Failure of(Outcome outcome, String message) {
        return new Failure(outcome, message, null, null, null, null, null, null, null, null);
    }

    public Failure comparing(@Nullable String newExpected, @Nullable String newActual) {
        return new Failure(outcome, message, input, newExpected, newActual, location, fixFirst, hint, printed, suspect);
    }

    public Failure on(@Nullable String newInput) {
        return new Failure(outcome, message, newInput, expected, actual, location, fixFirst, hint, printed, suspect);
    }

    public Failure at(@Nullable Location newLocation) {
        return new Failure(outcome, message, input, expected, actual, newLocation, fixFirst, hint, printed, suspect);
    }

    public Failure through(@Nullable String method) {
        return new Failure(outcome, message, input, expected, actual, location, method, hint, printed, suspect);
    }

    public Failure hinting(@Nullable Note newHint) {
        return new Failure(outcome, message, input, expected, actual, location, fixFirst, newHint, printed, suspect);
    }

    public Failure printing(@Nullable String newPrinted) {
        return new Failure(outcome, message, input, expected, actual, location, fixFirst, hint, newPrinted, suspect);
    }

    public Failure suspecting(@Nullable Suspect newSuspect) {
        return new Failure(outcome, message, input, expected, actual, location, fixFirst, hint, printed, newSuspect);
    }
}
