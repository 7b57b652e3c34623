package grader.report;

import grader.text.Language;
import java.util.List;

/**
 * What a student's report says beside the result.
 *
 * @param underMaven whether the student replays with {@code mvn test}, rather than {@code grade check}
 * @param instructorNotes the instructor's adjustments, a sentence each
 */
public record ReportContext(
        Language language, long seed, String checksVersion, boolean underMaven, List<String> instructorNotes) {}
