package grader.results;

/**
 * A line of a submitted file.
 *
 * @param file the path inside the submission
 */
public record Location(String file, int line) {}
