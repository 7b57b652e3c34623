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
 * @param points after adjustments, by {@link Part#index()}; only the total where the instructor gave the whole mark,
 *     and none where there is no mark
 * @param adjustments a sentence each, with the mark before, the mark after and the reason
 * @param reportId the submission's file id, unless the report has an adjustment that a partner must not read
 */
public record Student(
        String name,
        String group,
        @Nullable SubmissionResult submission,
        Status status,
        List<Points> points,
        List<String> adjustments,
        String reportId) {

    public Optional<Points> mark() {
        return points.stream().findFirst();
    }

    public Optional<Points> points(Part part) {
        return part.index() < points.size() ? Optional.of(points.get(part.index())) : Optional.empty();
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

    /** The flags, then the adjustments. */
    public List<String> remarks() {
        return Stream.concat(flags().stream(), adjustments.stream()).toList();
    }

    public List<String> flags() {
        return submission == null
                ? List.of()
                : submission.flags().stream().map(Note::text).toList();
    }
}
