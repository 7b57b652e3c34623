package grader.cli.compare;

import grader.cli.marks.Names;
import grader.cli.marks.Student;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.function.Function;

/** Who is the same person on both sides. */
record Pairing(List<Pair> pairs, List<Student> missing, List<Student> added) {
    record Pair(Student before, Student after) {}

    /** Only one run may have had a roster, and Moodle numbers its participants anew for each assignment. */
    private static final List<Function<Student, String>> IDENTITIES =
            List.of(Student::name, Student::personalName, Student::submissionId);

    static Pairing of(List<Student> before, List<Student> after) {
        var pairs = new ArrayList<Pair>();
        Set<Student> paired = Collections.newSetFromMap(new IdentityHashMap<>());
        for (Function<Student, String> identity : IDENTITIES) {
            if (pairs.size() == Math.min(before.size(), after.size())) {
                break;
            }
            var earlier = new Names<>(before, identity);
            var later = new Names<>(after, identity);
            for (Student student : before) {
                List<Student> found = paired.contains(student) ? List.of() : later.find(identity.apply(student));
                if (found.size() == 1
                        && earlier.find(identity.apply(found.get(0))).equals(List.of(student))
                        && paired.add(found.get(0))) {
                    paired.add(student);
                    pairs.add(new Pair(student, found.get(0)));
                }
            }
        }
        return new Pairing(pairs, without(before, paired), without(after, paired));
    }

    private static List<Student> without(List<Student> students, Set<Student> paired) {
        return students.stream().filter(student -> !paired.contains(student)).toList();
    }
}
