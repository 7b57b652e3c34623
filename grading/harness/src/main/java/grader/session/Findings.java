package grader.session;

import grader.compile.Compilation;
import grader.results.Failure;
import grader.results.GradedSource;
import grader.results.Note;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What grading found out about one submission, as plain data and without any point.
 *
 * @param checks by {@link CheckSpec#key}; a check that is absent earns nothing
 * @param files by exercise id
 */
public record Findings(
        Map<String, Verdict> checks,
        Map<String, Compilation> files,
        List<Note> repairs,
        List<Note> flags,
        List<GradedSource> sources) {

    /**
     * The end of one check.
     *
     * @param failure none if it passed
     * @param standIns the methods that were replaced for it
     * @param failedCase JUnit's id of the invocation that failed, if one ran
     * @param skipped whether it failed because JUnit skipped it, or because its assumptions never held
     * @param effort about the least budget with which it passes; it varies from run to run, so results leave it out
     */
    public record Verdict(
            @Nullable Failure failure,
            List<String> standIns,
            @Nullable String failedCase,
            boolean skipped,
            long effort) {

        public static Verdict passed(List<String> standIns) {
            return new Verdict(null, standIns, null, false, 0);
        }

        public static Verdict failed(Failure failure) {
            return new Verdict(failure, List.of(), null, false, 0);
        }

        Verdict with(Failure newFailure) {
            return new Verdict(newFailure, standIns, failedCase, skipped, effort);
        }

        Verdict with(List<String> newStandIns) {
            return new Verdict(failure, newStandIns, failedCase, skipped, effort);
        }
    }
}
