package grader.report;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toList;
import static java.util.stream.Collectors.toSet;

import grader.results.Failure;
import grader.results.Location;
import grader.results.Outcome;
import grader.results.SubmissionResult;
import grader.results.Suspect;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A result's failures, gathered by cause, so that each cause is reported once however many questions it costs.
 *
 * @param problems in the order in which to fix them: compile errors first, and a cause before its effects
 * @param unwritten one for each method that is still as the skeleton gave it, with the questions that wait for it
 * @param hidden one for each question of which only the title and the verdict are told
 */
record Triage(List<Problem> problems, List<Problem> unwritten, List<Loss> hidden) {
    static Triage of(SubmissionResult result) {
        List<Loss> losses = Loss.allIn(result);
        List<Problem> problems = problems(losses.stream()
                .filter(loss ->
                        !isUnwritten(loss) && !isHidden(loss) && loss.failure().outcome() != Outcome.NOT_GRADED)
                .toList());
        List<Loss> unwritten = losses.stream()
                .filter(loss -> isUnwritten(loss) && !loss.isCompilation())
                .toList();
        return new Triage(
                problems.stream()
                        .sorted(Comparator.comparingInt((Problem problem) -> depth(problem, problems))
                                .thenComparingInt(problem -> urgency(problem.failure())))
                        .toList(),
                gathered(unwritten, Triage::unwrittenMethod),
                Problem.of(losses.stream().filter(Triage::isHidden).toList()).questions());
    }

    static boolean allPass(SubmissionResult result) {
        return Loss.allIn(result).isEmpty() && result.flags().isEmpty();
    }

    private static boolean isHidden(Loss loss) {
        return loss.failure().outcome() == Outcome.HIDDEN;
    }

    private static boolean isUnwritten(Loss loss) {
        return loss.failure().outcome() == Outcome.NOT_WRITTEN;
    }

    private static Object unwrittenMethod(Loss loss) {
        Location place = loss.failure().location();
        return place == null ? List.of(loss.exercise().id(), Phrases.toWrite(loss)) : place;
    }

    /** A cause that several questions share is a problem of its own. Each question's other failures make one. */
    private static List<Problem> problems(List<Loss> losses) {
        Map<Object, Set<String>> questionsByCause =
                losses.stream().collect(groupingBy(Triage::cause, mapping(Loss::questionKey, toSet())));
        return gathered(
                losses,
                loss -> questionsByCause.getOrDefault(cause(loss), Set.of()).size() > 1
                        ? cause(loss)
                        : loss.questionKey());
    }

    private static List<Problem> gathered(List<Loss> losses, Function<Loss, Object> cause) {
        return losses.stream().collect(groupingBy(cause, LinkedHashMap::new, toList())).values().stream()
                .map(same -> Problem.of(same.stream()
                        .sorted(Comparator.comparing(loss -> loss.failure().fixFirst() != null))
                        .toList()))
                .toList();
    }

    /** Equal for two failures only where there is evidence that one change mends both. */
    private static Object cause(Loss loss) {
        Failure failure = loss.failure();
        Location place = failure.location();
        Suspect suspect = failure.suspect();
        return switch (failure.outcome()) {
            case WRONG_ANSWER -> suspect == null ? loss.questionKey() : new Location(suspect.file(), suspect.line());
            case MISSING_FILE, WRONG_DECLARATION ->
                List.of(failure.message(), Objects.toString(place), Objects.toString(failure.expected()));
            case DOES_NOT_COMPILE -> List.of(failure.outcome(), place == null ? failure.message() : place);
            default -> place == null ? loss.questionKey() : List.of(failure.outcome(), place);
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
