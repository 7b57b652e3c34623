package grader.rubric;

import grader.results.Location;
import grader.results.Points;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One test method, which earns its points when all its invocations pass.
 *
 * @param hint shown when it fails on a wrong answer
 * @param after the questions on enums that it may fail through
 */
public record CheckSpec(
        String exercise,
        String question,
        String id,
        Words title,
        Points points,
        TestMethod test,
        boolean hidden,
        @Nullable Words hint,
        List<String> after) {

    /**
     * Where JUnit finds a check.
     *
     * @param uniqueId JUnit's name for it
     * @param selected the class to hand to JUnit
     * @param className the class that declares it
     * @param location its first line, in the lab's folder
     * @param timeoutMillis 0 if it has no timeout
     */
    public record TestMethod(
            String uniqueId, String selected, String className, String name, Location location, long timeoutMillis) {}

    /** Names its question in the whole lab. */
    public String questionKey() {
        return exercise + '/' + question;
    }

    /** Names it in the whole lab. */
    public String key() {
        return questionKey() + '/' + id;
    }
}
