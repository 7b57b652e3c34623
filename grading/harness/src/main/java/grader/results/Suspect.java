package grader.results;

/**
 * The line to look at for a wrong answer.
 *
 * @param reason why, in one sentence that never shows the repair
 */
public record Suspect(String file, int line, String reason) {}
