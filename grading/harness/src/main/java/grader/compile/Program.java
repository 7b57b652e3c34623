package grader.compile;

import grader.results.Failure;
import grader.results.Location;
import grader.source.SourceFile;
import java.util.Map;
import java.util.Set;

/**
 * Classes that run together. Their line numbers are those of the submitted files.
 *
 * @param classes by internal name, without the given ones
 * @param origins the submitted file of each class, by internal name; the shell of a lost class has none
 * @param brokenBodies why the body that throws {@link Repair#BROKEN_BODY} at that line was replaced
 * @param supplied the members that the student did not declare so, as {@code class#name} followed by the descriptor
 */
public record Program(
        Map<String, byte[]> classes,
        Map<String, SourceFile> origins,
        Map<Location, Failure> brokenBodies,
        Set<String> supplied) {}
