package grader.cli.results;

import grader.results.Points;
import org.jspecify.annotations.Nullable;

/**
 * An instructor's decision on a mark.
 *
 * @param student a student, or a submission for all its authors, as the instructor typed it
 * @param question a question or an exercise; empty for the total
 * @param madeFor null in a shard, and in the results of version 1.0: the name alone then says whom it is for
 */
public record Adjustment(
        String student,
        String question,
        Kind kind,
        Points value,
        String reason,
        @Nullable Tie madeFor) {
    /** What the value means. The names are stored in results. */
    public enum Kind {
        /** The new points. */
        SET,
        /** Points to add, negative for a penalty. */
        ADD,
        /** A percentage of the points so far to add, negative for a penalty. */
        PERCENT
    }

    /**
     * Whom and what the name stood for when the adjustment was first given.
     *
     * @param student of the roster; empty for all the authors of the submission
     * @param submission its id; empty, like the work, if nothing was handed in
     * @param work see {@link Work}
     * @param outOf the maximum of the question, the exercise or the total
     */
    public record Tie(String student, String submission, String work, Points outOf) {}

    public Adjustment(String student, String question, Kind kind, Points value, String reason) {
        this(student, question, kind, value, reason, null);
    }

    public Adjustment tiedTo(@Nullable Tie tie) {
        return new Adjustment(student, question, kind, value, reason, tie);
    }
}
