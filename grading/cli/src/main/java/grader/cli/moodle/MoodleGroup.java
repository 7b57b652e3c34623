package grader.cli.moodle;

import static java.util.Objects.requireNonNull;

import grader.cli.marks.MoodleId;
import grader.cli.marks.NameIndex;
import grader.cli.marks.Student;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * A group of the worksheet, with the submission that bears its name.
 *
 * @param authors the students who have that submission: those of the roster, or else the submission itself
 */
record MoodleGroup(String name, List<Participant> members, String submissionId, List<Student> authors) {
    /** Leaves out a group that handed in nothing, and one whose submission could be another group's. */
    static List<MoodleGroup> all(List<Participant> participants, List<Student> students) {
        Map<String, List<Participant>> members = participants.stream()
                .filter(participant -> !participant.group().isEmpty())
                .collect(Collectors.groupingBy(Participant::group, LinkedHashMap::new, Collectors.toList()));
        Map<String, List<Student>> authors = students.stream()
                .filter(student -> student.submission() != null)
                .collect(Collectors.groupingBy(Student::submissionId));
        // Moodle's download respells a name; a repository or a folder made by hand does not.
        var asDownloaded = new NameIndex<>(members.keySet(), DownloadName::ofGroup);
        var asTyped = new NameIndex<>(members.keySet(), name -> name);
        var submissions = new LinkedHashMap<String, List<String>>();
        for (String id : authors.keySet()) {
            List<String> found = asDownloaded.find(MoodleId.nameIn(id));
            found = found.isEmpty() ? asTyped.find(MoodleId.nameIn(id)) : found;
            if (found.size() == 1) {
                submissions
                        .computeIfAbsent(found.getFirst(), _ -> new ArrayList<>())
                        .add(id);
            }
        }
        return members.entrySet().stream()
                .filter(group ->
                        submissions.getOrDefault(group.getKey(), List.of()).size() == 1)
                .map(group -> {
                    String id = requireNonNull(submissions.get(group.getKey())).getFirst();
                    return new MoodleGroup(group.getKey(), group.getValue(), id, requireNonNull(authors.get(id)));
                })
                .toList();
    }
}
