package grader.cli.compare;

import grader.cli.marks.NameIndex;
import grader.cli.marks.Part;
import grader.cli.marks.Student;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/** Who is the same person on both sides. */
final class Pairing {
    record Pair(Student before, Student after) {
        /** Empty unless the student has points for that part on both sides. */
        Optional<Shift> shift(Part old, Part recent) {
            return before.points(old)
                    .flatMap(was -> after.points(recent).map(is -> new Shift(was, old.max(), is, recent.max())));
        }

        boolean hasBothMarks() {
            return before.mark().isPresent() && after.mark().isPresent();
        }
    }

    private final List<Student> before;
    private final List<Student> after;
    private final List<Pair> pairs = new ArrayList<>();
    private final Set<Student> paired = Collections.newSetFromMap(new IdentityHashMap<>());

    Pairing(List<Student> before, List<Student> after) {
        this.before = before;
        this.after = after;
        pairBy(Student::name);
        if (!missing().isEmpty() && !added().isEmpty()) {
            // Moodle numbers its participants anew for each assignment.
            pairBy(Student::personalName);
            pairSubmissionsWithTheirAuthors();
        }
    }

    List<Pair> pairs() {
        return pairs;
    }

    /** For a resit: only those who handed in on the side where fewer did. */
    Pairing withoutBystanders() {
        List<Student> earlier =
                before.stream().filter(student -> student.submission() != null).toList();
        List<Student> later =
                after.stream().filter(student -> student.submission() != null).toList();
        return earlier.size() < later.size()
                ? new Pairing(earlier, others(Pair::before, Pair::after))
                : new Pairing(others(Pair::after, Pair::before), later);
    }

    private List<Student> others(Function<Pair, Student> handedIn, Function<Pair, Student> other) {
        return pairs.stream()
                .filter(pair -> handedIn.apply(pair).submission() != null)
                .map(other)
                .distinct()
                .toList();
    }

    List<Student> missing() {
        return unpaired(before);
    }

    List<Student> added() {
        return unpaired(after);
    }

    private void pairBy(Function<Student, String> identity) {
        var earlier = new NameIndex<>(before, identity);
        var later = new NameIndex<>(after, identity);
        for (Student student : missing()) {
            List<Student> found = later.find(identity.apply(student));
            if (found.size() == 1
                    && !paired.contains(found.get(0))
                    && earlier.find(identity.apply(found.get(0))).equals(List.of(student))) {
                pair(student, found.get(0));
            }
        }
    }

    /** Where only one run had a roster. Two named authors of a "team-01" may be from two years. */
    private void pairSubmissionsWithTheirAuthors() {
        var later = new NameIndex<>(added(), Student::submissionId);
        for (Student student : missing()) {
            later.find(student.submissionId()).stream()
                    .filter(other -> other.submissionId().equals(student.submissionId()))
                    .filter(other -> student.isUnnamed() || other.isUnnamed())
                    .forEach(other -> pair(student, other));
        }
    }

    private void pair(Student one, Student other) {
        pairs.add(new Pair(one, other));
        paired.add(one);
        paired.add(other);
    }

    private List<Student> unpaired(List<Student> students) {
        return students.stream().filter(student -> !paired.contains(student)).toList();
    }
}
