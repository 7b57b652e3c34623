package grader.results;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A file that was graded.
 *
 * @param sha256 the fingerprint of its text, whatever its encoding and line ends
 * @param codeLines how many of its lines hold code that can run
 * @param missedLines those of them that no check reached
 * @param likeness none if the file has nothing more than the skeleton
 */
public record GradedSource(
        String path,
        String sha256,
        int codeLines,
        List<Integer> missedLines,
        @Nullable Likeness likeness) {

    public GradedSource(String path, String sha256, int codeLines, List<Integer> missedLines) {
        this(path, sha256, codeLines, missedLines, null);
    }

    public GradedSource with(@Nullable Likeness newLikeness) {
        return new GradedSource(path, sha256, codeLines, missedLines, newLikeness);
    }
}
