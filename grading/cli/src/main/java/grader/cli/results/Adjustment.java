package grader.cli.results;

import grader.results.Points;

/**
 * An instructor's decision on a mark.
 *
 * @param student a student, or a submission for all its authors
 * @param question a question or an exercise; empty for the total
 */
public record Adjustment(String student, String question, Kind kind, Points value, String reason) {
    /** What the value means. The names are stored in results. */
    public enum Kind {
        /** The new points. */
        SET,
        /** Points to add, negative for a penalty. */
        ADD,
        /** A percentage of the points so far to add, negative for a penalty. */
        PERCENT
    }
}
