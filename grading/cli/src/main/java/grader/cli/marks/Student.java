package grader.cli.marks;

import grader.results.Note;
import grader.results.Points;
import grader.results.SubmissionResult;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One line of the gradebook: a student of the roster, or a submission that the roster does not name.
 *
 * @param points after adjustments, by {@link Part#index()}; empty for a part that nobody has given points
 * @param adjustments a sentence each, with the mark before, the mark after and the reason
 * @param awaited a sentence for each adjustment to confirm and each question to mark by hand
 * @param reportId the submission's file id, unless the report has an adjustment that a partner must not read
 */
public record Student(
        String name,
        String group,
        @Nullable SubmissionResult submission,
        Status status,
        List<Optional<Points>> points,
        List<String> adjustments,
        List<String> awaited,
        GivenByHand handMarks,
        String reportId) {

    public Optional<Points> mark() {
        return points.getFirst();
    }

    public Optional<Points> points(Part part) {
        return points.get(part.index());
    }

    public String submissionId() {
        return submission == null ? "" : submission.id();
    }

    /** Whether no roster says who wrote the submission. */
    public boolean isUnnamed() {
        return name.equals(submissionId());
    }

    /** The name without Moodle's number. A full name has a space, which tells it from {@code student_01}. */
    public String personalName() {
        String bare = MoodleId.nameIn(name);
        return bare.contains(" ") ? bare : name;
    }

    /** The flags, what is awaited, then the adjustments. */
    public List<String> remarks() {
        return Stream.of(flags(), awaited, adjustments).flatMap(List::stream).toList();
    }

    public List<String> flags() {
        return submission == null
                ? List.of()
                : submission.flags().stream().map(Note::text).toList();
    }
}
