package grader.report;

import grader.results.ExerciseResult;
import grader.results.Points;
import grader.results.QuestionResult;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * An exercise's card on the student's page. Its lines add up to its points.
 *
 * @param passed the questions with full points, where they are too many to stay in sight
 * @param adjustment what the instructor added to the exercise as a whole; empty if nothing
 */
record ExerciseView(
        String title,
        Points points,
        String fraction,
        long percent,
        boolean wide,
        List<Question> questions,
        List<Question> passed,
        String passedHeading,
        String adjustment) {
    private static final int FEW_QUESTIONS = 15;

    /**
     * @param sign tells the state without colour
     * @param link to what explains the lost points, or empty
     * @param remark empty unless the points are not the automatic ones
     */
    record Question(String name, String fraction, String state, String sign, String link, String remark) {}

    static boolean isLong(ExerciseResult exercise) {
        return exercise.questions().size() > FEW_QUESTIONS
                || exercise.questions().stream().anyMatch(question -> question.title() != null);
    }

    /**
     * @param links by question key
     * @param adjusted as {@link AdjustedMark#parts}
     */
    static ExerciseView of(
            ExerciseResult exercise, Map<String, String> links, Map<String, Points> adjusted, Phrases words) {
        var shown = new ArrayList<Question>();
        var passed = new ArrayList<Question>();
        boolean isLong = isLong(exercise);
        Points sum = Points.ZERO;
        Points passedSum = Points.ZERO;
        for (QuestionResult question : exercise.questions()) {
            String key = Loss.keyOf(exercise, question);
            Points points = adjusted.getOrDefault(key, question.points());
            boolean folded = isLong && question.isFull() && points.equals(question.points());
            Question line = words.isPending(exercise, question)
                    ? new Question(
                            Phrases.name(question),
                            words.fraction(exercise, question),
                            "todo",
                            "○",
                            "",
                            words.get("notMarked"))
                    : question(question, points, links.getOrDefault(key, ""), words);
            (folded ? passed : shown).add(line);
            sum = sum.plus(points);
            passedSum = folded ? passedSum.plus(points) : passedSum;
        }
        Points points = adjusted.getOrDefault(exercise.id(), sum);
        return new ExerciseView(
                exercise.title(),
                points,
                words.fraction(points, exercise.maxPoints()),
                100 * points.hundredths() / Math.max(1, exercise.maxPoints().hundredths()),
                isLong,
                shown,
                passed,
                passed.isEmpty() ? "" : words.get("passed", passed.size(), words.points(passedSum)),
                words.change(points.minus(sum)));
    }

    private static Question question(QuestionResult question, Points points, String link, Phrases words) {
        String name = Phrases.name(question);
        String fraction = words.fraction(points, question.maxPoints());
        String remark = points.equals(question.points()) && !question.isByHand() ? "" : words.get("byInstructor");
        if (points.equals(question.maxPoints())) {
            return new Question(name, fraction, "full", "✓", link, remark);
        }
        if (points.hundredths() > 0) {
            return new Question(name, fraction, "part", "◐", link, remark);
        }
        return link.isEmpty()
                ? new Question(name, fraction, "todo", "○", link, remark)
                : new Question(name, fraction, "none", "✗", link, remark);
    }
}
