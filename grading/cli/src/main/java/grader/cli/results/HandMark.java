package grader.cli.results;

import grader.results.Points;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What one marker gave one submission on one question that is marked by hand. A line of the file that the marking page
 * saves has this form too.
 *
 * @param marker the name typed on the marking page; for a CSV file, its folder and name
 * @param work see {@link Work}
 * @param revision grows each time the marker changes it, so that an older file undoes nothing
 * @param points null while there are only comments
 * @param file the name of the file that the marking page saved it in
 * @param overruled true if the instructor preferred another marker's points
 */
public record HandMark(
        String marker,
        String submission,
        String question,
        String work,
        long revision,
        @Nullable Points points,
        List<Comment> comments,
        @Nullable String file,
        @Nullable Boolean overruled) {

    /**
     * @param line 0, with an empty file, for a comment on the whole submission
     * @param code the text of that line, by which it is found again in a resubmission
     * @param points what the comment adds or takes away; the question's points already count it
     */
    public record Comment(
            String file,
            int line,
            String code,
            String text,
            @Nullable Points points) {}

    public boolean isOverruled() {
        return Boolean.TRUE.equals(overruled);
    }

    public HandMark overruled(boolean isOverruled) {
        return new HandMark(
                marker, submission, question, work, revision, points, comments, file, isOverruled ? true : null);
    }

    public HandMark forWork(String newWork) {
        return new HandMark(marker, submission, question, newWork, revision, points, comments, file, overruled);
    }

    public HandMark broughtBy(String newFile) {
        return new HandMark(marker, submission, question, work, revision, points, comments, newFile, null);
    }
}
