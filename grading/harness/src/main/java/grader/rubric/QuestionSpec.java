package grader.rubric;

import grader.results.Points;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * One question of the rubric.
 *
 * @param title none if its id says it all
 * @param handPoints what a person may give for it; such a question has no check
 */
public record QuestionSpec(
        String id, @Nullable Words title, List<CheckSpec> checks, List<MistakeSpec> mistakes, Points handPoints) {

    /** A method marked {@code @Mistake}, the hint that it earns, and the only checks that it explains, if it names any. */
    public record MistakeSpec(String id, MethodRef method, Words hint, List<String> checks) {}

    public Points maxPoints() {
        return Points.sum(checks, CheckSpec::points).plus(handPoints);
    }

    public boolean isByHand() {
        return checks.isEmpty();
    }

    QuestionSpec withChecks(Predicate<CheckSpec> kept) {
        return new QuestionSpec(id, title, checks.stream().filter(kept).toList(), mistakes, handPoints);
    }
}
