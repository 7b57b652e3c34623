package grader.kit;

import grader.api.Rejection;
import grader.api.Trial;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.IntConsumer;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * Grades a random method. It passes a gap under 25% between two values but for once in 10^13 for each pair of
 * values, and fails a value that comes twice as often as another but for once in a million.
 *
 * <pre>{@code
 * var fairness = new Fairness(trial);
 * Tally faces = fairness.even(6, () -> trial.text("face"));
 * fairness.sample(() -> faces.count(fairness.below(6, student.roll())));
 * }</pre>
 */
public final class Fairness {
    private static final int MOST_DRAWS_BETWEEN_LOOKS = 16;
    private static final int DRAWS_THAT_VARY = 12;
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

    /**
     * Tallies how each value of a series follows the one before, which must tell nothing of it. Add it after the tally
     * of the values themselves.
     */
    public IntConsumer unrelatedToTheLast(int values, Supplier<String> subject) {
        Tally gaps = gaps(values, true, () -> trial.text("chance.series", subject.get()))
                .hinting("draw-remembers-the-last");
        return new IntConsumer() {
            private int last;

            @Override
            public void accept(int value) {
                gaps.count(Math.floorMod(value - last, values));
                last = value;
            }
        };
    }

    /** A tally of the differences between two numbers below {@code values}, counted round a circle. */
    public Tally gaps(int values, boolean even, Supplier<String> subject) {
        return add(new Tally(values, even, subject))
                .tellingAbsence(gap -> gap == 0 ? "chance.neverSame" : "chance.missing")
                .naming(gap -> gap == 0 ? trial.text("chance.noGap") : trial.text("chance.gap", gap));
    }

    /** Rejects a drawn value that is not from 0 to {@code bound - 1}, and otherwise gives it back. */
    public int below(int bound, int value) {
        if (value < 0 || value >= bound) {
            throw trial.wrong("chance.range", value, bound - 1).hint(value < 0 ? "negative-draw" : null);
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

    /**
     * Draws until every tally is judged; each must keep growing. A tally is only rejected once those made before it
     * are sound, so make first those whose fault would disturb the others.
     */
    public void sample(Runnable draw) {
        for (int draws = 2; !open.isEmpty(); draws = Math.min(draws + 2, MOST_DRAWS_BETWEEN_LOOKS)) {
            for (int i = 0; i < draws; i++) {
                draw.run();
            }
            open.removeIf(tally -> tally.verdict() == Tally.Verdict.SOUND);
            while (!open.isEmpty() && open.getFirst().verdict() != Tally.Verdict.OPEN) {
                Tally faulty = open.removeFirst();
                if (!faulty.isForgiven()) {
                    throw blamingTheSeed(faulty.reject(trial));
                }
            }
        }
    }

    /** Rejects a method that always draws the same. Its right draws must be alike less than once in 20. */
    public void varies(Supplier<String> draw) {
        String first = draw.get();
        if (Stream.generate(draw).limit(DRAWS_THAT_VARY).allMatch(first::equals)) {
            throw blamingTheSeed(trial.wrong("chance.constant").showing(first));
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

    private Rejection blamingTheSeed(Rejection rejection) {
        return switch (trial.seeding()) {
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
