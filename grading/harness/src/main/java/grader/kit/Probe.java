package grader.kit;

import grader.api.Trial;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BooleanSupplier;

/**
 * Asks a fresh program a question, for a {@code @Mistake} that shows where a method is right and where it is not. An
 * exception counts as a wrong answer.
 *
 * <pre>{@code
 * return Probe.isRight(trial, () -> student.sum(small) == 6) && !Probe.isRight(trial, () -> student.sum(large) == 5050);
 * }</pre>
 */
public final class Probe {
    private Probe() {}

    public static boolean isRight(Trial trial, BooleanSupplier answersWell) {
        trial.restart(0);
        var right = new AtomicBoolean();
        trial.thrownBy(() -> right.set(answersWell.getAsBoolean()));
        return right.get();
    }
}
