package grader.cli.publish;

import grader.cli.marks.Student;
import grader.results.ExerciseResult;
import grader.results.FailedCheck;
import grader.results.Note;
import grader.results.QuestionResult;
import grader.results.SubmissionResult;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A recognised mistake, with the hint that its first author got, and who made it. */
record CommonMistake(String id, String question, String exercise, String hint, List<Link> authors) {
    /** The commonest first. */
    static List<CommonMistake> among(List<Student> students) {
        var byId = new LinkedHashMap<String, CommonMistake>();
        for (Student student : students) {
            SubmissionResult submission = student.submission();
            Map<String, CommonMistake> own = submission == null ? Map.of() : in(submission);
            if (!own.isEmpty()) {
                Link author = Link.to(student);
                own.forEach((id, mistake) ->
                        byId.computeIfAbsent(id, first -> mistake).authors().add(author));
            }
        }
        return byId.values().stream()
                .sorted(Comparator.comparingInt(CommonMistake::count).reversed())
                .toList();
    }

    private static Map<String, CommonMistake> in(SubmissionResult submission) {
        var byId = new LinkedHashMap<String, CommonMistake>();
        for (ExerciseResult exercise : submission.exercises()) {
            for (QuestionResult question : exercise.questions()) {
                for (FailedCheck check : question.failedChecks()) {
                    Note hint = check.failure().hint();
                    if (hint != null) {
                        byId.computeIfAbsent(
                                hint.id(),
                                id -> new CommonMistake(
                                        id, question.id(), exercise.title(), hint.text(), new ArrayList<>()));
                    }
                }
            }
        }
        return byId;
    }

    int count() {
        return authors.size();
    }
}
