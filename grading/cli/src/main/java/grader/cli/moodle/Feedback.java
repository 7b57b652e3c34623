package grader.cli.moodle;

import grader.cli.marks.ClassMarks;
import grader.cli.marks.Part;
import grader.cli.marks.Student;
import grader.cli.publish.Figures;
import grader.report.Page;
import grader.results.Points;
import grader.text.Messages;
import java.util.ArrayList;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * What goes back to one participant.
 *
 * @param grade out of the worksheet's maximum; empty while the student has no mark
 * @param comment HTML, as Moodle takes it
 */
record Feedback(Participant participant, Student student, Optional<Points> grade, String comment) {
    private static final Pattern EARLIER_COMMENT =
            Pattern.compile("\\s*\\[(Automatic grading|Correction automatique)\\b[^\\]]*]");

    static Feedback of(Participant participant, Student student, ClassMarks marks, Messages messages) {
        var figures = new Figures(messages.language());
        Part total = marks.total();
        var items = new ArrayList<String>();
        items.add(student.mark()
                .map(mark -> figures.fraction(mark, total.max()))
                .orElseGet(() -> messages.get("comment.noMark", student.status().label(messages.language()))));
        for (Part exercise : total.parts()) {
            student.points(exercise)
                    .ifPresent(points -> items.add(exercise.label() + ' ' + figures.fraction(points, exercise.max())));
        }
        items.addAll(student.remarks());
        String text = Page.escape(String.join(" | ", items)).replace('[', '(').replace(']', ')');
        return new Feedback(
                participant,
                student,
                student.mark().map(mark -> mark.scaled(total.max(), participant.max())),
                messages.get("comment", text));
    }

    /** Keeps what the teacher wrote, and replaces what an earlier export did. */
    String addedTo(String earlier) {
        return (EARLIER_COMMENT.matcher(earlier).replaceAll("") + ' ' + comment).strip();
    }
}
