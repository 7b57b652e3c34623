package grader.lab;

import grader.rubric.Words;
import java.util.List;

/**
 * What cannot be read off a lab's code.
 *
 * @param allowed the classes and packages of the JDK that students may use beyond the allow-list
 * @param steps the budget of one invocation of a plain test
 * @param releasesHidden whether reports say why a hidden test failed
 * @param provided the classes that the skeleton is meant to hold whole
 */
public record LabSettings(
        Words title,
        List<Dependency> dependencies,
        List<String> allowed,
        long steps,
        boolean releasesHidden,
        List<String> provided) {

    /** About what plain Java does in a second or two, so that a slow right answer passes. */
    public static final long DEFAULT_STEPS = 1_000_000_000;

    public LabSettings releasingHidden() {
        return new LabSettings(title, dependencies, allowed, steps, true, provided);
    }
}
