package grader.cli.moodle;

import grader.cli.marks.MoodleId;
import grader.cli.marks.NameIndex;
import grader.cli.marks.Student;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * Which student each row of the worksheet is. A number alone proves nothing, since a group's or another assignment's may
 * be the same, and neither does a name that two people have. In doubt there is no match.
 */
final class Matching {
    private final NameIndex<Student> byName;
    private final NameIndex<Student> byGroupName;
    private final Map<String, List<Student>> byNumber;
    private final NameIndex<Participant> rowsByName;
    private final Map<String, Student> matches = new HashMap<>();
    private final Set<Student> taken = Collections.newSetFromMap(new IdentityHashMap<>());

    private Matching(List<Participant> participants, List<Student> students) {
        byName = new NameIndex<>(students, Student::name);
        byGroupName = new NameIndex<>(
                students.stream().filter(Student::isUnnamed).toList(),
                student -> MoodleId.nameIn(student.submissionId()));
        byNumber = students.stream()
                .collect(Collectors.groupingBy(
                        student -> uploader(student).map(MoodleId::number).orElse("")));
        rowsByName = new NameIndex<>(participants, Participant::name);
    }

    /** By participant number. The roster's names come first, as the teacher has the last word. */
    static Map<String, Student> of(List<Participant> participants, List<Student> students) {
        var matching = new Matching(participants, students);
        matching.match(participants, matching::aliased, false);
        matching.match(participants, matching::named, false);
        matching.match(participants, matching::numbered, false);
        matching.match(participants, participant -> matching.byGroupName.find(participant.group()), true);
        return matching.matches;
    }

    private void match(List<Participant> participants, Function<Participant, List<Student>> rule, boolean shared) {
        for (Participant participant : participants) {
            if (!matches.containsKey(participant.number())) {
                List<Student> found = rule.apply(participant);
                if (found.size() == 1 && (taken.add(found.get(0)) || shared)) {
                    matches.put(participant.number(), found.get(0));
                }
            }
        }
    }

    /** Spelt exactly, but for case: looser, two addresses could be taken for one. */
    private List<Student> aliased(Participant participant) {
        return participant.aliases().stream()
                .flatMap(alias -> byName.find(alias).stream()
                        .filter(student -> student.name().equalsIgnoreCase(alias)))
                .toList();
    }

    private List<Student> named(Participant participant) {
        if (rowsByName.alike(participant.name()).size() != 1) {
            return List.of();
        }
        return byName.find(participant.name()).stream()
                .filter(student -> uploader(student)
                        .filter(id -> !id.number().equals(participant.number()))
                        .filter(id -> NameIndex.same(id.name(), participant.name()))
                        .isEmpty())
                .toList();
    }

    private List<Student> numbered(Participant participant) {
        List<Student> authors = byNumber.getOrDefault(participant.number(), List.of()).stream()
                .filter(student -> !taken.contains(student))
                .filter(student -> uploader(student)
                        .filter(id -> id.name().equals("Participant") || NameIndex.same(id.name(), participant.name()))
                        .isPresent())
                .toList();
        // Partners whom the roster names in its own way have the same mark, unless one of them was adjusted.
        boolean alike = authors.stream().map(Student::reportId).distinct().count() == 1;
        return alike ? authors.subList(0, 1) : authors;
    }

    private static Optional<MoodleId> uploader(Student student) {
        return MoodleId.parse(student.submissionId());
    }
}
