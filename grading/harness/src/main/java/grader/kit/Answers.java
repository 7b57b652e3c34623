package grader.kit;

import grader.api.Trial;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Grades a method whose answer depends on its arguments alone, over many calls in one program. A wrong answer is asked
 * for again in a fresh program, as the call that a report shows may not be enough to get it.
 *
 * <pre>{@code
 * Answers.expect(trial, 25, () -> student.primesUpTo(100));
 * }</pre>
 */
public final class Answers {
    private Answers() {}

    public static <T> void expect(Trial trial, T expected, Supplier<T> call) {
        T answer = call.get();
        if (!answer.equals(expected)) {
            String hint = hintIfRightAfresh(trial, () -> call.get().equals(expected));
            throw trial.wrong("answer.wrong").comparing(expected, answer).hint(hint);
        }
    }

    /** Restarts the program, and gives the hint for a wrong answer if the same call is then right. */
    public static @Nullable String hintIfRightAfresh(Trial trial, BooleanSupplier isRight) {
        trial.restart(0);
        return isRight.getAsBoolean() ? "state-between-calls" : null;
    }
}
