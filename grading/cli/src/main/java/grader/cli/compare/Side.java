package grader.cli.compare;

import static java.util.stream.Collectors.joining;

import grader.cli.marks.ClassMarks;
import grader.cli.marks.NameIndex;
import grader.cli.marks.Student;
import grader.cli.options.UserError;
import grader.cli.results.Results;
import grader.cli.results.ResultsFile;
import grader.text.Messages;
import java.nio.file.Path;
import java.util.Collection;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * One of the two things compared: a run, a group, a student or the partners who share a submission.
 *
 * @param run the path that the user gave
 * @param name of the group, the student or the partners; empty for a whole class
 */
record Side(String run, String name, Results results, ClassMarks marks) {
    static Side read(Path run, Messages messages) {
        Results results = ResultsFile.readMarks(run, messages.language());
        if (results.submissions().isEmpty()) {
            throw new UserError(messages.get("empty", run));
        }
        var whole = new Side(run.toString(), "", results, ClassMarks.of(results, messages.language()));
        return isOneWork(whole.marks.students()) ? whole.authors(whole.marks.students()) : whole;
    }

    Side group(String wanted, Messages messages) {
        Map<String, ClassMarks> groups = marks.byGroup();
        var found = new NameIndex<>(groups.entrySet(), Map.Entry::getKey).find(wanted);
        if (found.size() != 1) {
            throw new UserError(
                    groups.isEmpty()
                            ? messages.get("noGroups", run)
                            : messages.get("noGroup", run, wanted, String.join(", ", groups.keySet())));
        }
        return new Side(
                run, found.getFirst().getKey(), results, found.getFirst().getValue());
    }

    /** A submission's name gives all its authors. */
    Side student(String wanted, Messages messages) {
        List<Student> found = new NameIndex<>(marks.students(), Student::name).find(wanted);
        found = found.isEmpty() ? new NameIndex<>(marks.students(), Student::submissionId).find(wanted) : found;
        found = found.isEmpty() ? new NameIndex<>(marks.students(), Student::personalName).find(wanted) : found;
        if (found.isEmpty()) {
            throw new UserError(messages.get("noStudent", run, wanted));
        }
        if (!isOneWork(found)) {
            throw new UserError(messages.get(
                    "whichStudent",
                    wanted,
                    found.getFirst().name(),
                    found.getLast().name()));
        }
        return authors(found);
    }

    Side only(Collection<Student> students) {
        Set<Student> kept = Collections.newSetFromMap(new IdentityHashMap<>());
        kept.addAll(students);
        return new Side(run, name, results, marks.only(kept::contains));
    }

    private Side authors(List<Student> students) {
        return new Side(
                run, students.stream().map(Student::name).collect(joining(" & ")), results, only(students).marks);
    }

    /** Whether there is one mark to compare, rather than the figures of a class. */
    boolean isOneWork() {
        return isOneWork(marks.students());
    }

    private static boolean isOneWork(List<Student> students) {
        Student first = students.getFirst();
        return students.size() == 1
                || first.submission() != null
                        && students.stream()
                                .allMatch(student -> student.submissionId().equals(first.submissionId()));
    }

    List<Student> handedIn() {
        return marks.students().stream()
                .filter(student -> student.submission() != null)
                .toList();
    }
}
