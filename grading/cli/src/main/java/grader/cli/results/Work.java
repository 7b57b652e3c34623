package grader.cli.results;

import static java.util.stream.Collectors.joining;

import grader.results.GradedSource;
import grader.results.Note;
import grader.results.SubmissionResult;
import grader.source.SourceFile;
import grader.text.Fingerprint;
import java.util.List;

/**
 * The fingerprint of what a student handed in. Only the text of the Java files counts, so the same work in another zip
 * or folder is the same. An upload without any is known by its flags.
 */
public final class Work {
    private static final int DIGITS = 16;

    private Work() {}

    public static String of(List<SourceFile> files, List<Note> flags) {
        return fingerprint(files.stream().map(SourceFile::sha256).toList(), flags);
    }

    /** From the files that were graded, which are often the whole upload. */
    public static String of(SubmissionResult result) {
        return fingerprint(result.sources().stream().map(GradedSource::sha256).toList(), result.flags());
    }

    private static String fingerprint(List<String> files, List<Note> flags) {
        List<String> parts = files.isEmpty() ? flags.stream().map(Note::id).toList() : files;
        return Fingerprint.of(parts.stream().sorted().distinct().collect(joining(" ")))
                .substring(0, DIGITS);
    }
}
