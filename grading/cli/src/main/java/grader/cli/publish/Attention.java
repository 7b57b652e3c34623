package grader.cli.publish;

import grader.cli.marks.ClassMarks;
import grader.cli.marks.Status;
import grader.cli.marks.Student;
import grader.cli.store.OutputFolder;
import grader.text.Messages;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** The students whom the instructor must look at for one reason. */
record Attention(String heading, String advice, List<Item> items) {
    /** @param detail may be empty */
    record Item(Link student, String detail) {
        String text(Messages messages) {
            return detail.isEmpty() ? student.name() : messages.get("pair", student.name(), detail);
        }
    }

    static List<Attention> all(ClassMarks marks, Messages messages) {
        Set<String> unlisted = Set.copyOf(marks.unlisted());
        List<Student> strangers =
                marks.only(student -> unlisted.contains(student.submissionId())).students();
        var all = new ArrayList<>(Stream.of(
                        of("flagged", marks.with(Status.FLAGGED), messages),
                        of("toConfirm", marks.with(Status.TO_CONFIRM), messages),
                        of("unlisted", strangers, messages),
                        of("absent", marks.with(Status.ABSENT), messages))
                .filter(attention -> !attention.items().isEmpty())
                .toList());
        int toMark = marks.with(Status.TO_MARK).size();
        if (toMark > 0) {
            // At first that is the whole class, so nobody is named.
            all.add(new Attention(
                    messages.get("toMark", toMark), messages.get("toMark.advice", OutputFolder.MARKING), List.of()));
        }
        return all;
    }

    private static Attention of(String key, List<Student> students, Messages messages) {
        return new Attention(
                messages.get(key, students.size()),
                messages.get(key + ".advice"),
                students.stream()
                        .map(student -> new Item(Link.to(student), detail(student)))
                        .toList());
    }

    private static String detail(Student student) {
        return String.join(" ", student.status() == Status.TO_CONFIRM ? student.awaited() : student.flags());
    }
}
