package grader.compile;

import grader.results.Failure;
import grader.results.Note;
import grader.source.SourceFile;
import java.util.List;
import java.util.Map;

/**
 * One submission, compiled. Classes go by their internal name, and are those that the chosen exercises use.
 *
 * @param programs one for each chosen exercise, by its id; exercises that were compiled together share one instance
 * @param lost the expected top-level classes that are absent, ambiguous or beyond repair
 * @param unusable by {@code class#member}: why it cannot be used as declared. A constructor is {@code <init>}, and a
 *     nested type goes by its simple name
 * @param files by expected top-level class
 * @param sources the files that are graded, as they were submitted
 */
public record Build(
        Map<String, Program> programs,
        Map<String, Failure> lost,
        Map<String, Failure> unusable,
        Map<String, Compilation> files,
        List<Note> repairs,
        List<Note> flags,
        List<SourceFile> sources) {}
