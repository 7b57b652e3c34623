package grader.results;

import java.util.List;

/**
 * A file that was graded.
 *
 * @param sha256 the fingerprint of its text, whatever its encoding and line ends
 * @param codeLines how many of its lines hold code that can run
 * @param missedLines those of them that no check reached
 */
public record GradedSource(String path, String sha256, int codeLines, List<Integer> missedLines) {}
