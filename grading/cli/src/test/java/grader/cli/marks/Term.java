package grader.cli.marks;

import grader.cli.results.Results;
import grader.cli.results.Samples;
import grader.results.SubmissionResult;
import grader.text.Language;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** A class whose uploads, roster and adjustments change from run to run. The work of each is first "v1". */
final class Term {
    private final Path folder;
    private final Map<String, Set<String>> superseded = new HashMap<>();
    private Results results = Samples.results();
    private List<String> notices = List.of();

    Term(Path folder, SubmissionResult... submissions) {
        this.folder = folder;
        List.of(submissions).forEach(submission -> upload(submission, "v1"));
    }

    Term upload(SubmissionResult submission, String version) {
        var submissions = new ArrayList<>(results.submissions());
        submissions.removeIf(one -> one.id().equals(submission.id()));
        submissions.add(submission);
        var work = new HashMap<>(results.work());
        superseded.computeIfAbsent(submission.id(), _ -> new HashSet<>()).add(work.put(submission.id(), version));
        results = results.withSubmissions(submissions).withWork(work);
        return this;
    }

    Term roster(String... rows) {
        results = results.with(Samples.roster(rows), results.adjustments());
        return this;
    }

    Path file(String name, String text) {
        try {
            Files.createDirectories(folder.resolve(name).getParent());
            return Files.writeString(folder.resolve(name), text);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    Path sheet(String name, String... rows) {
        return file(name, "student,question,points,change,reason\n" + String.join("\n", rows));
    }

    Term adjust(String... rows) {
        return give(sheet("adjustments.csv", rows));
    }

    Term give(Path... files) {
        return give(false, files);
    }

    Term give(boolean overrule, Path... files) {
        Part total = Part.totalOf(results.submissions());
        List<AdjustFile> read = List.of(files).stream()
                .map(file -> AdjustFile.read(file, total, Language.EN))
                .toList();
        return keep(new Amendment(results, Language.EN).take(read, superseded, overrule));
    }

    Term confirm(String name) {
        return keep(new Amendment(results, Language.EN).confirm(List.of(name)));
    }

    private Term keep(Amendment amendment) {
        results = amendment.results();
        notices = amendment.notices();
        return this;
    }

    Results results() {
        return results;
    }

    List<String> notices() {
        return notices;
    }

    Student student(String name) {
        return ClassMarks.of(results, Language.EN)
                .only(one -> one.name().equals(name))
                .students()
                .getFirst();
    }

    /** The mark, or the status that says why there is none. */
    String mark(String name) {
        Student student = student(name);
        return student.mark().map(Object::toString).orElse(student.status().name());
    }
}
