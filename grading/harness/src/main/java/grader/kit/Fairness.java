package grader.kit;

import grader.api.Rejection;
import grader.api.Trial;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;

/**
 * Grades a random method. It passes a gap under 25% between two values but for once in 10^9, and fails a value that
 * comes twice as often as another.
 *
 * <pre>{@code
 * var fairness = new Fairness(trial);
 * Tally faces = fairness.even(6, () -> trial.text("face"));
 * fairness.sample(() -> faces.count(fairness.below(6, student.roll())));
 * }</pre>
 */
public final class Fairness {
    private static final int DRAWS_BETWEEN_LOOKS = 16;
    private static final int RUNS = 3;

    private final Trial trial;
    private final List<Tally> open = new ArrayList<>();

    public Fairness(Trial trial) {
        this.trial = trial;
    }

    /** A tally whose values must come about equally often. */
    public Tally even(int values, Supplier<String> subject) {
        return add(new Tally(values, true, subject));
    }

    /** A tally whose values must all come, which takes far fewer draws. */
    public Tally complete(int values, Supplier<String> subject) {
        return add(new Tally(values, false, subject));
    }

    /** Rejects a drawn value that is not from 0 to {@code bound - 1}, and otherwise gives it back. */
    public int below(int bound, int value) {
        if (value < 0 || value >= bound) {
            throw trial.wrong("chance.range", value, bound - 1);
        }
        return value;
    }

    /**
     * Whether something happens in so many tries that, if it comes once in {@code oneIn}, it is missed less than once
     * in 10^12.
     */
    public static boolean ever(int oneIn, BooleanSupplier happens) {
        for (int tries = 0; tries < Tally.PROOF_OF_ABSENCE * oneIn; tries++) {
            if (happens.getAsBoolean()) {
                return true;
            }
        }
        return false;
    }

    /** Draws until every tally is judged. Each draw must add to them all. */
    public void sample(Runnable draw) {
        while (!open.isEmpty()) {
            for (int i = 0; i < DRAWS_BETWEEN_LOOKS; i++) {
                draw.run();
            }
            open.removeIf(this::isSound);
        }
    }

    /**
     * Starts the program three times, and rejects it if it draws the same each time.
     *
     * @param draws enough of them, as text, that chance alone never repeats them
     */
    public void differsBetweenRuns(Supplier<String> draws) {
        trial.restart(0);
        String first = draws.get();
        for (int run = 1; run < RUNS; run++) {
            trial.restart(run);
            if (!draws.get().equals(first)) {
                return;
            }
        }
        throw trial.wrong("chance.repeats")
                .showing(first)
                .hint(
                        switch (trial.seeding()) {
                            case UNSEEDED -> null;
                            case SEEDED, SAME_AT_EACH_CALL -> "constant-seed";
                            case CLOCK_AT_EACH_CALL -> "clock-seed";
                        });
    }

    private boolean isSound(Tally tally) {
        Tally.Verdict verdict = tally.verdict();
        if (verdict == Tally.Verdict.OPEN || verdict == Tally.Verdict.SOUND) {
            return verdict == Tally.Verdict.SOUND;
        }
        Rejection rejection = tally.reject(trial);
        throw switch (trial.seeding()) {
            case SAME_AT_EACH_CALL -> rejection.hint("constant-seed");
            case CLOCK_AT_EACH_CALL -> rejection.hint("clock-seed");
            case UNSEEDED, SEEDED -> rejection;
        };
    }

    private Tally add(Tally tally) {
        open.add(tally);
        return tally;
    }
}
