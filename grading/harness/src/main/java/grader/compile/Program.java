package grader.compile;

import grader.results.Failure;
import grader.results.Location;
import grader.source.SourceFile;
import java.util.Map;

/**
 * Classes that run together. Their line numbers are those of the submitted files.
 *
 * @param classes by internal name, without the given ones
 * @param origins the submitted file of each class, by internal name; a shell for a lost exercise has none
 * @param brokenBodies why the body that throws {@link Repair#BROKEN_BODY} at that line was replaced
 */
public record Program(
        Map<String, byte[]> classes, Map<String, SourceFile> origins, Map<Location, Failure> brokenBodies) {}
