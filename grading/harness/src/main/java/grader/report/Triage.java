package grader.report;

import grader.results.ExerciseResult;
import grader.results.FailedCheck;
import grader.results.Failure;
import grader.results.Location;
import grader.results.Outcome;
import grader.results.Points;
import grader.results.QuestionResult;
import grader.results.SubmissionResult;
import grader.rubric.ExerciseSpec;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A result's failures, sorted into what to fix and what is still to write.
 *
 * @param problems in the order in which to fix them: compile errors first, and a cause before its effects
 */
record Triage(List<Problem> problems, List<Unwritten> unwritten) {
    /** The questions of one exercise that are still as the skeleton gave them. */
    record Unwritten(ExerciseResult exercise, List<String> questions) {}

    static Triage of(SubmissionResult result) {
        var problems = new ArrayList<Problem>();
        var unwritten = new ArrayList<Unwritten>();
        for (ExerciseResult exercise : result.exercises()) {
            problems.addAll(problemsOf(exercise));
            List<String> questions = exercise.questions().stream()
                    .filter(question -> !question.id().equals(ExerciseSpec.COMPILATION))
                    .filter(Triage::isUnwritten)
                    .map(QuestionResult::id)
                    .toList();
            if (!questions.isEmpty()) {
                unwritten.add(new Unwritten(exercise, questions));
            }
        }
        List<Problem> sorted = problems.stream()
                .sorted(Comparator.comparingInt((Problem problem) -> depth(problem, problems))
                        .thenComparingInt(problem -> urgency(problem.failure())))
                .toList();
        return new Triage(sorted, unwritten);
    }

    static boolean isUnwritten(QuestionResult question) {
        return !question.failedChecks().isEmpty()
                && question.failedChecks().stream()
                        .allMatch(check -> check.failure().outcome() == Outcome.NOT_WRITTEN);
    }

    private static Collection<Problem> problemsOf(ExerciseResult exercise) {
        var byCause = new LinkedHashMap<String, Problem>();
        for (QuestionResult question : exercise.questions()) {
            List<FailedCheck> checks = question.failedChecks().stream()
                    .filter(check -> isFixable(check.failure()))
                    .sorted(Comparator.comparing(check -> check.failure().fixFirst() != null))
                    .toList();
            if (!checks.isEmpty()) {
                Problem problem = Problem.of(exercise, question, checks);
                byCause.merge(cause(problem), problem, Triage::merged);
            }
        }
        return byCause.values();
    }

    private static Problem merged(Problem earlier, Problem later) {
        boolean laterIsRoot = earlier.failure().fixFirst() != null
                && later.isAbout(earlier.failure().fixFirst());
        if (!laterIsRoot) {
            return earlier.absorbing(later);
        }
        List<String> others = Stream.concat(Stream.of(earlier.question()), earlier.alsoCosts().stream())
                .toList();
        Points atStake = earlier.atStake().plus(later.atStake());
        return new Problem(later.exercise(), later.question(), later.checks(), others, atStake);
    }

    private static boolean isFixable(Failure failure) {
        return failure.outcome() != Outcome.NOT_WRITTEN && failure.outcome() != Outcome.NOT_GRADED;
    }

    /** One compile error, or one missing file, is one problem however many questions it costs. */
    private static String cause(Problem problem) {
        Failure failure = problem.failure();
        Location location = failure.location();
        return switch (failure.outcome()) {
            case DOES_NOT_COMPILE -> location == null ? failure.message() : location.file() + ':' + location.line();
            case MISSING_FILE -> failure.message();
            default -> problem.question();
        };
    }

    /** How many methods must be fixed before this one. */
    private static int depth(Problem problem, List<Problem> all) {
        int depth = 0;
        Problem current = problem;
        while (current != null && current.failure().fixFirst() != null && depth <= all.size()) {
            depth++;
            current = causeOf(current, current.failure().fixFirst(), all);
        }
        return depth;
    }

    private static @Nullable Problem causeOf(Problem effect, String method, List<Problem> all) {
        return all.stream()
                .filter(other -> other != effect && other.isAbout(method))
                .min(Comparator.comparing(other -> other.exercise() != effect.exercise()))
                .orElse(null);
    }

    private static int urgency(Failure failure) {
        return switch (failure.outcome()) {
            case DOES_NOT_COMPILE -> 0;
            case WRONG_DECLARATION -> 1;
            case COMPILER_WARNING -> 3;
            case MISSING_FILE -> 4;
            default -> 2;
        };
    }
}
