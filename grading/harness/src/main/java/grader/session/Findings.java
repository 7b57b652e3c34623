package grader.session;

import grader.compile.Compilation;
import grader.results.Failure;
import grader.results.GradedSource;
import grader.results.Note;
import grader.rubric.CheckSpec;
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
     */
    public record Verdict(@Nullable Failure failure, List<String> standIns) {}
}
