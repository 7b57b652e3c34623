package grader.rubric;

import grader.api.Mistake;
import grader.results.Points;
import java.lang.reflect.Method;
import java.util.List;

/**
 * One question of the rubric.
 *
 * @param mistakes the methods marked {@link Mistake} for it
 */
public record QuestionSpec(String id, List<CheckSpec> checks, List<Method> mistakes) {
    public Points maxPoints() {
        return Points.sum(checks, CheckSpec::points);
    }
}
