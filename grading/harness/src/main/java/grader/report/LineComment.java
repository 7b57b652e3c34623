package grader.report;

/**
 * What a marker wrote about a line of the student's code.
 *
 * @param file the path inside the submission
 * @param codeChanged whether the code is no longer the one that was commented on, so that the line may be another
 */
public record LineComment(String file, int line, String text, boolean codeChanged) {}
