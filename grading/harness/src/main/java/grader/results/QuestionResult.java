package grader.results;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The mark of one question.
 *
 * @param failedChecks the checks that earned nothing; the others passed
 * @param standIns the student's faulty methods that were replaced by right ones to grade this question
 * @param title its display name, if it has one besides its id
 */
public record QuestionResult(
        String id,
        Points points,
        Points maxPoints,
        List<FailedCheck> failedChecks,
        List<String> standIns,
        @Nullable String title)
        implements Scored {}
