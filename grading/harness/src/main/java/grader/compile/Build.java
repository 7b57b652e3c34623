package grader.compile;

import grader.results.Failure;
import grader.results.Note;
import grader.session.Findings;
import grader.source.SourceFile;
import java.util.List;
import java.util.Map;

/**
 * One submission, compiled. Each chosen exercise is either in {@code programs} or in {@code lost}.
 *
 * @param programs by exercise id; exercises that were compiled together share one instance
 * @param lost by exercise id: why none of its checks can run
 * @param unusable by {@code Declaration.questionKey}: why that method cannot be called as it was asked for
 * @param files by exercise id
 * @param sources the files that are graded, as they were submitted
 */
public record Build(
        Map<String, Program> programs,
        Map<String, Failure> lost,
        Map<String, Failure> unusable,
        Map<String, Findings.Compilation> files,
        List<Note> repairs,
        List<Note> flags,
        List<SourceFile> sources) {}
