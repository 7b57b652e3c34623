package grader.report;

import grader.results.ExerciseResult;
import grader.results.QuestionResult;
import java.util.List;

/** An exercise's card on the student's page. */
record ExerciseView(String title, String fraction, long percent, List<Question> questions) {
    /**
     * @param sign tells the state without colour
     * @param link to the problem that explains the lost points, or empty
     */
    record Question(String id, String fraction, String state, String sign, String link) {}

    static ExerciseView of(ExerciseResult exercise, List<Problem> problems, Phrases words) {
        return new ExerciseView(
                exercise.title(),
                words.fraction(exercise),
                100
                        * exercise.points().hundredths()
                        / Math.max(1, exercise.maxPoints().hundredths()),
                exercise.questions().stream()
                        .map(question -> question(question, link(exercise, question, problems), words))
                        .toList());
    }

    private static Question question(QuestionResult question, String link, Phrases words) {
        String fraction = words.fraction(question);
        if (question.isFull()) {
            return new Question(question.id(), fraction, "full", "✓", link);
        }
        if (question.points().hundredths() > 0) {
            return new Question(question.id(), fraction, "part", "◐", link);
        }
        return link.isEmpty()
                ? new Question(question.id(), fraction, "todo", "○", link)
                : new Question(question.id(), fraction, "none", "✗", link);
    }

    private static String link(ExerciseResult exercise, QuestionResult question, List<Problem> problems) {
        for (int i = 0; i < problems.size(); i++) {
            Problem problem = problems.get(i);
            if (problem.exercise() == exercise
                    && (problem.question().equals(question.id())
                            || problem.alsoCosts().contains(question.id()))) {
                return "#fix-" + (i + 1);
            }
        }
        return "";
    }
}
