package grader.report;

import grader.results.ExerciseResult;
import grader.results.FailedCheck;
import grader.results.Failure;
import grader.results.Points;
import grader.results.QuestionResult;
import java.util.List;
import java.util.stream.Stream;

/**
 * One thing to fix.
 *
 * @param checks the question's failed checks, the most telling first
 * @param alsoCosts the other questions that fail for the very same reason
 * @param atStake the points of all those checks
 */
record Problem(
        ExerciseResult exercise, String question, List<FailedCheck> checks, List<String> alsoCosts, Points atStake) {
    static Problem of(ExerciseResult exercise, QuestionResult question, List<FailedCheck> checks) {
        return new Problem(exercise, question.id(), checks, List.of(), Points.sum(checks, FailedCheck::maxPoints));
    }

    Failure failure() {
        return checks.get(0).failure();
    }

    Problem absorbing(Problem other) {
        List<String> questions =
                Stream.concat(alsoCosts.stream(), Stream.of(other.question)).toList();
        return new Problem(exercise, question, checks, questions, atStake.plus(other.atStake));
    }

    /** Whether the fault is in the file as a whole, so that no question is more to blame than another. */
    boolean isWholeFile() {
        return alsoCosts.size() == exercise.questions().size() - 1 && !alsoCosts.isEmpty();
    }

    /** Which check met the fault only matters if the code ran. */
    static boolean namesItsCheck(Failure failure) {
        return switch (failure.outcome()) {
            case DOES_NOT_COMPILE, WRONG_DECLARATION, MISSING_FILE -> false;
            default -> true;
        };
    }

    /** Whether this is the method called {@code name} or {@code Class.name}. */
    boolean isAbout(String name) {
        return name.equals(question) || name.endsWith('.' + question);
    }
}
