package grader.cli.moodle;

import grader.cli.marks.ClassMarks;
import grader.cli.marks.Status;
import grader.cli.marks.Student;
import grader.text.Messages;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * The marks of a run, matched with the rows of a worksheet.
 *
 * @param locked the rows that match a student but get nothing: Moodle would keep their grade, yet take a comment and a
 *     report that contradict it
 * @param strangers the students with work or a mark whom no row matches
 * @param idle the rows that match no work and no mark
 */
record Export(
        Worksheet worksheet,
        List<MoodleGroup> groups,
        List<Feedback> feedbacks,
        List<Participant> locked,
        List<Student> strangers,
        List<Participant> idle) {

    /** @param messages in the students' language */
    static Export of(Worksheet worksheet, ClassMarks marks, Messages messages) {
        List<MoodleGroup> groups = MoodleGroup.all(worksheet.participants(), marks.students());
        Map<String, Student> matches = Matching.of(worksheet.participants(), marks.students(), groups);
        var feedbacks = new ArrayList<Feedback>();
        var locked = new ArrayList<Participant>();
        var idle = new ArrayList<Participant>();
        for (Participant participant : worksheet.participants()) {
            Student student = matches.get(participant.number());
            if (student == null || student.status() == Status.ABSENT) {
                idle.add(participant);
            } else if (worksheet.isLocked(participant)) {
                locked.add(participant);
            } else {
                feedbacks.add(Feedback.of(participant, student, marks.total(), messages));
            }
        }
        Set<Student> matched = Collections.newSetFromMap(new IdentityHashMap<>());
        matched.addAll(matches.values());
        List<Student> strangers = marks.students().stream()
                .filter(student -> student.status() != Status.ABSENT && !matched.contains(student))
                .toList();
        return new Export(worksheet, groups, feedbacks, locked, strangers, idle);
    }

    boolean matchesNobody() {
        return feedbacks.isEmpty() && locked.isEmpty();
    }

    List<Feedback> graded() {
        return feedbacks.stream().filter(one -> one.grade().isPresent()).toList();
    }

    /** The rows whose comment stays: the worksheet has it as plain text, so writing it back would lose its formatting. */
    List<Feedback> commentedByTeacher() {
        return takesComments()
                ? graded().stream().filter(this::hasTeachersComment).toList()
                : List.of();
    }

    /** Every grade, with the comments unless they need {@linkplain #comments a file of their own}. */
    GradeFile grades() {
        return takesComments() && commentedByTeacher().isEmpty()
                ? commentable()
                : new GradeFile(worksheet, graded(), false);
    }

    /**
     * In a file that has comments, a row cannot leave its comment alone. So when some must, the other rows come first
     * in this file. It has their grades too, since Moodle skips a row that an earlier upload changed.
     */
    Optional<GradeFile> comments() {
        return Optional.of(commentable())
                .filter(file -> !file.rows().isEmpty() && !commentedByTeacher().isEmpty());
    }

    private GradeFile commentable() {
        return new GradeFile(
                worksheet,
                feedbacks.stream().filter(one -> !hasTeachersComment(one)).toList(),
                true);
    }

    /** Under blind marking, students would read their points in a comment while the grade is hidden. */
    private boolean takesComments() {
        return worksheet.has(Field.COMMENT) && !worksheet.isBlind();
    }

    private boolean hasTeachersComment(Feedback feedback) {
        return Feedback.isTeachers(worksheet.text(feedback.participant(), Field.COMMENT));
    }
}
