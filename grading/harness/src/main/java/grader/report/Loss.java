package grader.report;

import grader.results.ExerciseResult;
import grader.results.FailedCheck;
import grader.results.Failure;
import grader.results.QuestionResult;
import grader.results.SubmissionResult;
import grader.rubric.ExerciseSpec;
import java.util.List;

/** A failed check, with its place in the result. */
record Loss(ExerciseResult exercise, QuestionResult question, FailedCheck check) {
    static List<Loss> allIn(SubmissionResult result) {
        return result.exercises().stream()
                .flatMap(exercise -> exercise.questions().stream()
                        .flatMap(question ->
                                question.failedChecks().stream().map(check -> new Loss(exercise, question, check))))
                .toList();
    }

    static String keyOf(ExerciseResult exercise, QuestionResult question) {
        return exercise.id() + '/' + question.id();
    }

    String questionKey() {
        return keyOf(exercise, question);
    }

    Failure failure() {
        return check.failure();
    }

    boolean isCompilation() {
        return question.id().equals(ExerciseSpec.COMPILATION);
    }

    /** A plain test is a question and its only check at once. The other questions are named after a method. */
    boolean isPlainTest() {
        return check.title().equals(Phrases.name(question));
    }

    /** Which check met the fault only matters if the code ran. */
    boolean namesItsCheck() {
        return switch (failure().outcome()) {
            case DOES_NOT_COMPILE, WRONG_DECLARATION, MISSING_FILE -> false;
            default -> !isPlainTest();
        };
    }
}
