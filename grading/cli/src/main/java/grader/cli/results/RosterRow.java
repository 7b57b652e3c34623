package grader.cli.results;

/**
 * One student of the roster.
 *
 * @param submission empty when the roster names none
 * @param group empty when the roster names none
 */
public record RosterRow(String submission, String student, String group) {}
