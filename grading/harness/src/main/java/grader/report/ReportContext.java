package grader.report;

import grader.results.Points;
import grader.text.Language;
import java.util.List;

/**
 * What a student's report says beside the result.
 *
 * @param underMaven whether the student replays with {@code mvn test}, rather than {@code grade check}
 * @param instructorNotes the instructor's adjustments, a sentence each
 * @param comments from marking by hand
 * @param unseenPoints of hidden tests and of marking by hand, which the result of a student's own run leaves out
 * @param markedByHand the questions, as {@code exercise/question}, whose points a person has given by now
 * @param provisional whether the mark waits for the instructor, for a reason that the result does not show
 */
public record ReportContext(
        Language language,
        long seed,
        String checksVersion,
        boolean underMaven,
        List<String> instructorNotes,
        List<LineComment> comments,
        Points unseenPoints,
        List<String> markedByHand,
        boolean provisional) {

    public ReportContext(
            Language language, long seed, String checksVersion, boolean underMaven, List<String> instructorNotes) {
        this(language, seed, checksVersion, underMaven, instructorNotes, List.of(), Points.ZERO, List.of(), false);
    }

    public ReportContext withMarking(List<LineComment> newComments, List<String> marked, boolean waits) {
        return new ReportContext(
                language, seed, checksVersion, underMaven, instructorNotes, newComments, unseenPoints, marked, waits);
    }

    public ReportContext withComments(List<LineComment> newComments) {
        return withMarking(newComments, markedByHand, provisional);
    }

    public ReportContext withUnseenPoints(Points points) {
        return new ReportContext(
                language,
                seed,
                checksVersion,
                underMaven,
                instructorNotes,
                comments,
                points,
                markedByHand,
                provisional);
    }
}
