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
import java.util.Objects;

/** A mistake recognised in one question, with the hint that its first author got, and who made it there. */
record CommonMistake(String question, String exercise, String hint, List<Link> authors) {
    /** One hint may serve several questions. */
    private record Key(String exercise, String question, String hint) {}

    /** The commonest first. */
    static List<CommonMistake> among(List<Student> students) {
        var all = new LinkedHashMap<Key, CommonMistake>();
        for (Student student : students) {
            SubmissionResult submission = student.submission();
            Map<Key, CommonMistake> own = submission == null ? Map.of() : in(submission);
            if (!own.isEmpty()) {
                Link author = Link.to(student);
                own.forEach((key, mistake) ->
                        all.computeIfAbsent(key, _ -> mistake).authors().add(author));
            }
        }
        return all.values().stream()
                .sorted(Comparator.comparingInt(CommonMistake::count).reversed())
                .toList();
    }

    private static Map<Key, CommonMistake> in(SubmissionResult submission) {
        var own = new LinkedHashMap<Key, CommonMistake>();
        for (ExerciseResult exercise : submission.exercises()) {
            for (QuestionResult question : exercise.questions()) {
                for (FailedCheck check : question.failedChecks()) {
                    Note hint = check.failure().hint();
                    if (hint != null) {
                        String name = Objects.requireNonNullElse(question.title(), question.id());
                        own.putIfAbsent(
                                new Key(exercise.id(), question.id(), hint.id()),
                                new CommonMistake(name, exercise.title(), hint.text(), new ArrayList<>()));
                    }
                }
            }
        }
        return own;
    }

    int count() {
        return authors.size();
    }
}
