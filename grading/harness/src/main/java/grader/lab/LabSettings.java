package grader.lab;

import grader.rubric.CheckSpec;
import grader.rubric.Words;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * What cannot be read off a lab's code.
 *
 * @param allowed the classes and packages of the JDK that students may use beyond the allow-list
 * @param steps the budget of one invocation of a plain test
 * @param releasesHidden whether reports say why a hidden test failed
 * @param provided the classes that the skeleton is meant to hold whole
 * @param longer larger budgets, by the key of each check on which the reference itself is slow
 */
public record LabSettings(
        Words title,
        List<Dependency> dependencies,
        List<String> allowed,
        long steps,
        boolean releasesHidden,
        List<String> provided,
        SortedMap<String, Long> longer) {

    /** About what plain Java does in a second or two, so that a slow right answer passes. */
    public static final long DEFAULT_STEPS = 1_000_000_000;

    /** For trying the tests on the reference, which may take that many times the budget and must say why it fails. */
    public LabSettings forRehearsal(int times) {
        return new LabSettings(title, dependencies, allowed, steps * times, true, provided, longer);
    }

    public LabSettings withLonger(Map<String, Long> budgets) {
        return new LabSettings(title, dependencies, allowed, steps, releasesHidden, provided, new TreeMap<>(budgets));
    }

    public long stepsFor(CheckSpec check) {
        return longer.getOrDefault(check.key(), steps);
    }
}
