package grader.compile;

import grader.results.Failure;
import grader.results.Location;
import java.util.Map;

/**
 * A lab's tests, fit to run on one program. Each failure is about the student's code, and at the student's line.
 *
 * @param classes by internal name
 * @param brokenBodies by a test's source path and line: why the code there throws {@link Repair#BROKEN_BODY}
 * @param removed why a method ({@code class#name}) or a class, with those nested in it, is not among the classes
 */
public record LinkedTests(
        Map<String, byte[]> classes, Map<Location, Failure> brokenBodies, Map<String, Failure> removed) {}
