package grader.rubric;

import grader.results.Points;
import java.util.Collection;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * The exercises to grade and their points.
 *
 * @param lab every exercise, chosen or not
 * @param exercises the chosen ones
 * @param declarations in the order of the machine's targets
 * @param unseenPoints what the hidden tests and the questions by hand are worth, in a copy for students that lacks them
 */
public record Rubric(
        List<ExerciseSpec> lab, List<ExerciseSpec> exercises, List<Declaration> declarations, Points unseenPoints) {

    public static Rubric of(List<ExerciseSpec> lab, List<Declaration> declarations, Points unseenPoints) {
        return new Rubric(lab, lab, declarations, unseenPoints);
    }

    /** The rubric of these exercises alone, or of the whole lab if there is none. */
    public Rubric only(Collection<String> ids) {
        List<String> known = lab.stream().map(ExerciseSpec::id).toList();
        for (String id : ids) {
            if (!known.contains(id)) {
                throw new UnknownExerciseException(id, known);
            }
        }
        return choosing(lab.stream().filter(exercise -> ids.isEmpty() || ids.contains(exercise.id())));
    }

    /**
     * The rubric of these questions alone, or all of this one if there is none. It has no exercise if none matches.
     *
     * @param ids each as {@code question} or as {@code exercise/question}
     */
    public Rubric onlyQuestions(Collection<String> ids) {
        Predicate<CheckSpec> asked = check -> ids.contains(check.question()) || ids.contains(check.questionKey());
        return ids.isEmpty()
                ? this
                : choosing(exercises.stream().map(exercise -> exercise.withChecks(asked, Points.ZERO)));
    }

    /** A whole rubric with only these checks of the chosen exercises, and no question by hand. */
    public Rubric keeping(Predicate<CheckSpec> kept) {
        List<ExerciseSpec> left = choosing(
                        exercises.stream().map(exercise -> exercise.withChecks(kept, exercise.compilationPoints())))
                .exercises();
        return of(left, declarations, maxPoints().minus(Points.sum(left, ExerciseSpec::maxPoints)));
    }

    public ExerciseSpec exercise(String id) {
        return lab.stream()
                .filter(exercise -> exercise.id().equals(id))
                .findFirst()
                .orElseThrow();
    }

    /** Those of the chosen exercises, in the order of grading. */
    public List<CheckSpec> checks() {
        return exercises.stream().flatMap(ExerciseSpec::checks).toList();
    }

    /** The methods on which a check may lean. The fixed order keeps two methods from vouching for each other. */
    public List<Declaration> before(CheckSpec check) {
        List<String> later = lab.stream()
                .flatMap(exercise -> exercise.gradingOrder().stream().map(question -> exercise.id() + '/' + question))
                .dropWhile(key -> !key.equals(check.questionKey()))
                .toList();
        return declarations.stream()
                .filter(declaration -> !later.contains(declaration.questionKey()))
                .toList();
    }

    public Points maxPoints() {
        return Points.sum(exercises, ExerciseSpec::maxPoints);
    }

    private Rubric choosing(Stream<ExerciseSpec> chosen) {
        return new Rubric(
                lab, chosen.filter(exercise -> !exercise.questions().isEmpty()).toList(), declarations, unseenPoints);
    }
}
