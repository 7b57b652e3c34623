package grader.cli.moodle;

import grader.cli.marks.ClassMarks;
import grader.cli.marks.Status;
import grader.cli.marks.Student;
import grader.report.ConsoleText;
import grader.text.Messages;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * The marks of a run, matched with the rows of a worksheet.
 *
 * @param strangers the students with work or a mark whom no row matches
 * @param idle the rows that get nothing
 */
record Export(Worksheet worksheet, List<Feedback> feedbacks, List<Student> strangers, List<Participant> idle) {
    /** @param messages in the students' language */
    static Export of(Worksheet worksheet, ClassMarks marks, Messages messages) {
        Map<String, Student> matches = Matching.of(worksheet.participants(), marks.students());
        matches.values().removeIf(student -> student.status() == Status.ABSENT);
        Set<Student> matched = Collections.newSetFromMap(new IdentityHashMap<>());
        matched.addAll(matches.values());
        return new Export(
                worksheet,
                worksheet.participants().stream()
                        .flatMap(participant -> Stream.ofNullable(matches.get(participant.number()))
                                .map(student -> Feedback.of(participant, student, marks, messages)))
                        .toList(),
                marks.only(student -> student.status() != Status.ABSENT && !matched.contains(student))
                        .students(),
                worksheet.participants().stream()
                        .filter(participant -> !matches.containsKey(participant.number()))
                        .toList());
    }

    List<Feedback> withReports() {
        return feedbacks.stream()
                .filter(feedback -> feedback.student().submission() != null)
                .toList();
    }

    /** Names everybody who is left without a grade, however many they are. */
    ConsoleText account(Messages messages) {
        List<Feedback> flagged =
                feedbacks.stream().filter(one -> one.grade().isEmpty()).toList();
        var screen = new ConsoleText()
                .line(messages.get(
                        "filled",
                        feedbacks.size() - flagged.size(),
                        worksheet.participants().size()));
        list(
                screen,
                messages,
                "flagged",
                flagged.stream().map(one -> one.participant().label()));
        list(screen, messages, "strangers", strangers.stream().map(student -> withStatus(student, messages)));
        list(screen, messages, "idle", idle.stream().map(Participant::label));
        list(
                screen,
                messages,
                "replaced",
                feedbacks.stream()
                        .flatMap(one -> one.grade().stream()
                                .filter(grade -> worksheet.hasOtherGrade(one.participant(), grade))
                                .map(grade -> messages.get(
                                        "replacement",
                                        one.participant().label(),
                                        worksheet.gradeOf(one.participant()),
                                        grade.format(messages.language())))));
        return screen;
    }

    private static String withStatus(Student student, Messages messages) {
        return student.name() + ", " + student.status().label(messages.language());
    }

    private static void list(ConsoleText screen, Messages messages, String key, Stream<String> names) {
        List<String> all = names.toList();
        if (!all.isEmpty()) {
            screen.gap().wrap("", "", messages.get(key, all.size()));
            all.forEach(screen::bullet);
        }
    }
}
