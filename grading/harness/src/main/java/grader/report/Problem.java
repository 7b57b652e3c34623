package grader.report;

import grader.results.ExerciseResult;
import grader.results.Failure;
import grader.results.Points;
import java.util.HashSet;
import java.util.List;

/**
 * One thing to fix or to write.
 *
 * @param losses all that it costs, the most telling first
 * @param questions the first of them for each question
 */
record Problem(List<Loss> losses, List<Loss> questions) {
    static Problem of(List<Loss> losses) {
        var seen = new HashSet<String>();
        return new Problem(
                losses,
                losses.stream().filter(loss -> seen.add(loss.questionKey())).toList());
    }

    Loss first() {
        return losses.getFirst();
    }

    ExerciseResult exercise() {
        return first().exercise();
    }

    Failure failure() {
        return first().failure();
    }

    Points atStake() {
        return Points.sum(losses, loss -> loss.check().maxPoints());
    }

    /** The losses of the question that the problem is shown under. */
    List<Loss> ownLosses() {
        return losses.stream()
                .filter(loss -> loss.question() == first().question())
                .toList();
    }

    /** Whether it hits every question of the exercise, so that none is more to blame than another. */
    boolean coversAllOf(ExerciseResult exercise) {
        long hit =
                questions.stream().filter(loss -> loss.exercise() == exercise).count();
        return hit > 1 && hit == exercise.questions().size();
    }

    /** Whether this is the method called {@code name} or {@code Class.name}. */
    boolean isAbout(String name) {
        String question = first().question().id();
        return name.equals(question) || name.endsWith('.' + question);
    }
}
