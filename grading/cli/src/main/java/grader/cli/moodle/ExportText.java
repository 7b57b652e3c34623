package grader.cli.moodle;

import grader.cli.marks.Student;
import grader.cli.store.OutputFolder;
import grader.report.ConsoleText;
import grader.results.Points;
import grader.text.Messages;
import java.util.List;
import java.util.stream.Stream;

/** What an export prints: everybody who is left without something, however many they are, then what to upload. */
final class ExportText {
    private final Worksheet worksheet;
    private final Messages messages;
    private final ConsoleText screen = new ConsoleText();

    private ExportText(Worksheet worksheet, Messages messages) {
        this.worksheet = worksheet;
        this.messages = messages;
    }

    /** @param steps what the teacher does next, in order */
    static ConsoleText of(Export export, List<Feedback> unreachable, List<String> steps, Messages messages) {
        var text = new ExportText(export.worksheet(), messages);
        text.screen.line(messages.get(
                "filled",
                export.graded().size(),
                export.worksheet().participants().size()));
        text.list(
                "notFinal",
                export.feedbacks().stream().filter(one -> one.grade().isEmpty()).map(text::notFinal));
        text.list(
                export.worksheet().has(Field.NAME) ? "strangers" : "strangers.blind",
                export.strangers().stream().map(text::withStatus));
        text.list("idle", export.idle().stream().map(Participant::label));
        text.list("locked", export.locked().stream().map(Participant::label));
        text.list("replaced", export.graded().stream().flatMap(text::replacement));
        text.list("commented", export.commentedByTeacher().stream().map(text::keptComment));
        text.list("unreachable", unreachable.stream().map(ExportText::withReport));
        text.steps(steps);
        return text.screen;
    }

    private String notFinal(Feedback feedback) {
        String label = feedback.participant().label() + ", "
                + feedback.student().status().label(messages.language());
        return worksheet
                .gradeOf(feedback.participant())
                .map(grade -> messages.get("keptGrade", label, grade.format(messages.language())))
                .orElse(label);
    }

    private String withStatus(Student student) {
        return student.name() + ", " + student.status().label(messages.language());
    }

    private Stream<String> replacement(Feedback feedback) {
        Points grade = feedback.grade().orElseThrow();
        return worksheet.gradeOf(feedback.participant()).stream()
                .filter(earlier -> !earlier.equals(grade))
                .map(earlier -> messages.get(
                        "replacement",
                        feedback.participant().label(),
                        earlier.format(messages.language()),
                        grade.format(messages.language())));
    }

    private String keptComment(Feedback feedback) {
        String label = feedback.participant().label();
        return Feedback.holdsOurs(worksheet.text(feedback.participant(), Field.COMMENT))
                ? messages.get("commented.earlier", label)
                : label;
    }

    private static String withReport(Feedback feedback) {
        return feedback.participant().label() + ", "
                + OutputFolder.report(feedback.student().reportId());
    }

    private void list(String key, Stream<String> names) {
        List<String> all = names.toList();
        if (!all.isEmpty()) {
            screen.gap().wrap("", "", messages.get(key, all.size()));
            all.forEach(screen::bullet);
        }
    }

    private void steps(List<String> steps) {
        screen.gap();
        if (steps.isEmpty()) {
            screen.line(messages.get("steps.none"));
            return;
        }
        screen.wrap("", "", messages.get("stale")).gap().line(messages.get("steps"));
        for (int i = 0; i < steps.size(); i++) {
            screen.line("  " + (i + 1) + ". " + steps.get(i));
        }
    }
}
