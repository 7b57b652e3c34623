package grader.rewrite;

import java.util.List;
import java.util.Map;

/**
 * What a lab puts around every submission. Classes go by their internal names.
 *
 * @param given the given classes, which are rewritten as the student's are
 * @param shared the given types that views pass to the student, and that therefore serve every submission as they are
 * @param sharedBytes the class files of those
 */
public record Surroundings(
        Map<String, byte[]> given,
        Map<String, Class<?>> shared,
        Map<String, byte[]> sharedBytes,
        List<Target> targets,
        Access access) {}
