package grader.compile;

import grader.source.SourceFile;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/**
 * A lab's tests and their helpers.
 *
 * @param classes by internal name, compiled against the reference, with line numbers
 * @param classPath all else that they need but the given classes: JUnit, AssertJ, our API, the lab's libraries
 */
public record CompiledTests(List<SourceFile> sources, Map<String, byte[]> classes, List<Path> classPath) {}
