package grader.cli.moodle;

import grader.cli.marks.Part;
import grader.cli.marks.Student;
import grader.cli.publish.Figures;
import grader.report.Page;
import grader.results.Points;
import grader.text.Messages;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * What goes back to one participant.
 *
 * @param grade out of the worksheet's maximum; empty while the student's mark is not final
 * @param comment HTML, as Moodle takes it; it holds no points while there is no grade
 */
record Feedback(Participant participant, Student student, Optional<Points> grade, String comment) {
    private static final Pattern OUR_COMMENT =
            Pattern.compile("\\[(Automatic grading|Correction automatique)\\b[^\\]]*]");
    /** Moodle folds a longer comment. */
    private static final int UNFOLDED_LENGTH = 140;

    /** @param messages in the students' language */
    static Feedback of(Participant participant, Student student, Part total, Messages messages) {
        return new Feedback(
                participant,
                student,
                student.mark().map(mark -> mark.scaled(total.max(), participant.max())),
                comment(student, total, messages));
    }

    /** Whether a comment holds anything but an earlier export's. */
    static boolean isTeachers(String comment) {
        return !OUR_COMMENT.matcher(comment).replaceAll("").isBlank();
    }

    static boolean holdsOurs(String comment) {
        return OUR_COMMENT.matcher(comment).find();
    }

    /** The mark and its reasons come first. The exercises, which the report has too, follow if they fit. */
    private static String comment(Student student, Part total, Messages messages) {
        var items = new ArrayList<String>();
        if (student.mark().isEmpty()) {
            items.add(messages.get("comment.noMark", student.status().label(messages.language())));
            items.addAll(student.flags());
            return html(items, messages);
        }
        var figures = new Figures(messages.language());
        items.add(figures.fraction(student.mark().orElseThrow(), total.max()));
        items.addAll(student.adjustments());
        String brief = html(items, messages);
        for (Part exercise : total.parts()) {
            student.points(exercise)
                    .ifPresent(points -> items.add(exercise.label() + ' ' + figures.fraction(points, exercise.max())));
        }
        String whole = html(items, messages);
        return whole.length() <= UNFOLDED_LENGTH ? whole : brief;
    }

    /** Square brackets tell our comment from the teacher's, and Moodle's CSV reader takes a backslash for an escape. */
    private static String html(List<String> items, Messages messages) {
        return messages.get(
                "comment",
                Page.escape(String.join(" | ", items))
                        .replace('[', '(')
                        .replace(']', ')')
                        .replace("\\", "&#92;"));
    }
}
