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
    private final Map<String, List<Student>> byNumber;
    private final NameIndex<Participant> rowsByName;
    private final Map<String, Student> matches = new HashMap<>();
    private final Set<Student> taken = Collections.newSetFromMap(new IdentityHashMap<>());

    private Matching(List<Participant> participants, List<Student> students) {
        byName = new NameIndex<>(students, Student::name);
        byNumber = students.stream()
                .collect(Collectors.groupingBy(
                        student -> uploader(student).map(MoodleId::number).orElse("")));
        rowsByName = new NameIndex<>(participants, Participant::name);
    }

    /** By participant number. The roster's names come first, as the teacher has the last word. */
    static Map<String, Student> of(List<Participant> participants, List<Student> students, List<MoodleGroup> groups) {
        var matching = new Matching(participants, students);
        matching.match(participants, matching::aliased);
        matching.match(participants, matching::named);
        matching.match(participants, matching::numbered);
        groups.forEach(matching::match);
        return matching.matches;
    }

    private void match(List<Participant> participants, Function<Participant, List<Student>> rule) {
        for (Participant participant : participants) {
            if (!matches.containsKey(participant.number())) {
                List<Student> found = rule.apply(participant);
                if (found.size() == 1 && taken.add(found.getFirst())) {
                    matches.put(participant.number(), found.getFirst());
                }
            }
        }
    }

    /** The members who are left get the group's mark, unless the roster makes it matter who is who. */
    private void match(MoodleGroup group) {
        List<Participant> members = group.members().stream()
                .filter(member -> !matches.containsKey(member.number()))
                .toList();
        List<Student> authors = untaken(group.authors());
        if (authors.size() == 1 && authors.getFirst().isUnnamed()) {
            members.forEach(member -> matches.put(member.number(), authors.getFirst()));
        } else if (authors.size() == members.size() && areAlike(authors)) {
            for (int i = 0; i < members.size(); i++) {
                matches.put(members.get(i).number(), authors.get(i));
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
                .filter(student -> isGrouped(participant)
                        || uploader(student)
                                .filter(id -> !id.number().equals(participant.number()) && bears(id, participant))
                                .isEmpty())
                .toList();
    }

    private List<Student> numbered(Participant participant) {
        if (isGrouped(participant)) {
            return List.of();
        }
        List<Student> authors = untaken(byNumber.getOrDefault(participant.number(), List.of())).stream()
                .filter(student -> uploader(student)
                        .filter(id -> id.name().equals("Participant") || bears(id, participant))
                        .isPresent())
                .toList();
        return areAlike(authors) ? authors.subList(0, 1) : authors;
    }

    /** Where groups submit, the number in a submission's id is a group's. */
    private static boolean isGrouped(Participant participant) {
        return !participant.group().isEmpty();
    }

    private List<Student> untaken(List<Student> students) {
        return students.stream().filter(student -> !taken.contains(student)).toList();
    }

    /** Partners have the same mark and the same page, unless one of them was adjusted. */
    private static boolean areAlike(List<Student> partners) {
        return partners.stream().map(Student::reportId).distinct().count() == 1;
    }

    private static boolean bears(MoodleId id, Participant participant) {
        return NameIndex.same(id.name(), participant.name())
                || NameIndex.same(id.name(), DownloadName.ofPerson(participant.name()));
    }

    private static Optional<MoodleId> uploader(Student student) {
        return MoodleId.parse(student.submissionId());
    }
}
