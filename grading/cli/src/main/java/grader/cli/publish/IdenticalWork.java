package grader.cli.publish;

import grader.cli.marks.Student;
import grader.results.GradedSource;
import grader.results.Likeness;
import grader.results.SubmissionResult;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The authors of several submissions that are the same apart from layout, comments and names. */
record IdenticalWork(List<Student> authors) {
    /** With less code of their own than this, about fifteen different lines, students agree without copying. */
    static final int TELLING_TOKENS = 150;

    static List<IdenticalWork> among(List<Student> students) {
        var byFingerprints = new LinkedHashMap<List<String>, List<Student>>();
        for (Student student : students) {
            List<Likeness> files = filesOf(student.submission());
            if (files.stream().mapToLong(Likeness::ownTokens).sum() >= TELLING_TOKENS) {
                byFingerprints
                        .computeIfAbsent(
                                files.stream()
                                        .map(Likeness::fingerprint)
                                        .sorted()
                                        .toList(),
                                _ -> new ArrayList<>())
                        .add(student);
            }
        }
        return byFingerprints.values().stream()
                // Partners share one submission.
                .filter(authors ->
                        authors.stream().map(Student::submissionId).distinct().count() > 1)
                .map(IdenticalWork::new)
                .toList();
    }

    /** Two small classes of one form, such as two exceptions, say no more than one. */
    private static List<Likeness> filesOf(@Nullable SubmissionResult submission) {
        return submission == null
                ? List.of()
                : submission.sources().stream()
                        .map(GradedSource::likeness)
                        .filter(Objects::nonNull)
                        .distinct()
                        .toList();
    }

    boolean concerns(String group) {
        return group.isEmpty()
                || authors.stream().anyMatch(author -> author.group().equals(group));
    }

    /** One for each submission, under the names of its authors. */
    List<Link> links() {
        var links = new LinkedHashMap<String, Link>();
        authors.forEach(author -> links.merge(
                author.submissionId(),
                Link.to(author),
                (first, partner) -> new Link(first.name() + " & " + partner.name(), first.href())));
        return List.copyOf(links.values());
    }
}
