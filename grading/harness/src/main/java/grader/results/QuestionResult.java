package grader.results;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The mark of one question.
 *
 * @param failedChecks the checks that earned nothing; the others passed
 * @param standIns the student's faulty methods that were replaced by right ones to grade this question
 * @param title its display name, if it has one besides its id
 * @param byHand true if a person gives its points, which are then 0 here; else null
 */
public record QuestionResult(
        String id,
        Points points,
        Points maxPoints,
        List<FailedCheck> failedChecks,
        List<String> standIns,
        @Nullable String title,
        @Nullable Boolean byHand)
        implements Scored {

    public boolean isByHand() {
        return Boolean.TRUE.equals(byHand);
    }
}
