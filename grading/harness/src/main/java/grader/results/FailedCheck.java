package grader.results;

/**
 * A check that earned nothing.
 *
 * @param title what a working program does
 */
public record FailedCheck(String id, String title, Points maxPoints, Failure failure) {}
