package grader.cli.marks;

import grader.results.ExerciseResult;
import grader.results.Points;
import grader.results.QuestionResult;
import grader.results.SubmissionResult;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/**
 * The total, an exercise or a question of a run's rubric.
 *
 * @param index its place in {@link #all()} of the total
 * @param key empty, {@code exercise} or {@code exercise/question}
 * @param label an exercise's title, or a question's id
 * @param title the same, unless the question has a title
 * @param byHand whether it is, or holds, a question that is marked by hand
 */
public record Part(int index, String key, String label, String title, Points max, boolean byHand, List<Part> parts) {
    /** The rubric that these submissions were marked against. */
    public static Part totalOf(List<SubmissionResult> submissions) {
        if (submissions.isEmpty()) {
            return of(0, "", "", Points.ZERO, List.of());
        }
        int next = 1;
        var exercises = new ArrayList<Part>();
        for (ExerciseResult exercise : submissions.getFirst().exercises()) {
            int index = next++;
            var questions = new ArrayList<Part>();
            for (QuestionResult question : exercise.questions()) {
                String key = exercise.id() + '/' + question.id();
                String title = Objects.requireNonNullElse(question.title(), question.id());
                questions.add(new Part(
                        next++, key, question.id(), title, question.maxPoints(), question.isByHand(), List.of()));
            }
            exercises.add(of(index, exercise.id(), exercise.title(), exercise.maxPoints(), questions));
        }
        return of(0, "", "", submissions.getFirst().maxPoints(), exercises);
    }

    private static Part of(int index, String key, String title, Points max, List<Part> parts) {
        return new Part(index, key, title, title, max, parts.stream().anyMatch(Part::byHand), parts);
    }

    /** The points of a submission, in the order of {@link #all()}. */
    static List<Points> pointsOf(SubmissionResult submission) {
        var points = new ArrayList<>(List.of(submission.points()));
        for (ExerciseResult exercise : submission.exercises()) {
            points.add(exercise.points());
            exercise.questions().forEach(question -> points.add(question.points()));
        }
        return points;
    }

    /** This part, then each of its parts followed by theirs. */
    public List<Part> all() {
        return Stream.concat(Stream.of(this), parts.stream().flatMap(part -> part.all().stream()))
                .toList();
    }

    public List<Part> questions() {
        return all().stream().filter(Part::isQuestion).toList();
    }

    public List<Part> questionsByHand() {
        return questions().stream().filter(Part::byHand).toList();
    }

    public boolean isTotal() {
        return index == 0;
    }

    public boolean isQuestion() {
        return !isTotal() && parts.isEmpty();
    }

    boolean contains(Part other) {
        return isTotal() || other.key.equals(key) || other.key.startsWith(key + '/');
    }
}
