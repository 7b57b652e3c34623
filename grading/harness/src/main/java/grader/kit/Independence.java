package grader.kit;

import grader.api.Trial;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;

/**
 * Grades whether the cells of a random row are drawn independently of each other. A draw that is only uneven passes:
 * that is another fault, which {@link Fairness} finds.
 *
 * <pre>{@code
 * new Independence(trial, 3, 6, student::rollThreeDice).holds();
 * }</pre>
 */
public final class Independence {
    private static final int MIXES = 4;

    private final Trial trial;
    private final Fairness fairness;
    private final int cells;
    private final int values;
    private final Supplier<int[]> draw;
    private final List<Trait> traits = new ArrayList<>();
    private final List<int[]> rows = new ArrayList<>();

    private record Trait(Tally tally, ToIntFunction<int[]> of) {}

    /** @param draw gives a new array of {@code cells} numbers, each from 0 to {@code values - 1} */
    public Independence(Trial trial, int cells, int values, Supplier<int[]> draw) {
        this.trial = trial;
        this.cells = cells;
        this.values = values;
        this.draw = draw;
        fairness = new Fairness(trial);
    }

    /** It draws about as many rows as there can be, so keep these to a few thousand. */
    public void holds() {
        addGaps(true);
        // Pairs do not show a draw that only shuns long runs, or whose last cell follows from all the others.
        int shortestRun = Math.ceilDiv(cells, values);
        add(
                fairness.complete(cells - shortestRun + 1, () -> trial.text("chance.alike"))
                        .rarestOnceIn(Math.powExact(values, cells - 1))
                        .naming(run -> trial.text("chance.run", shortestRun + run))
                        .tellingAbsence(run -> shortestRun + run == cells
                                ? "chance.neverAllAlike"
                                : shortestRun + run == 1 ? "chance.alwaysRepeats" : "chance.missing")
                        .hinting("draws-sorted-out"),
                row -> mostAlike(row) - shortestRun);
        sample();
        verifyVariety();
    }

    /** In a few dozen draws, for rows of any size: no cell rules out a value of another. */
    public void tiesNoTwoCells() {
        addGaps(false);
        sample();
    }

    /** The gap between two independent cells is at least as even as they are, and it is 0 when they are alike. */
    private void addGaps(boolean even) {
        for (int j = 1; j < cells; j++) {
            for (int i = 0; i < j; i++) {
                int first = i;
                int second = j;
                Supplier<String> subject = () -> trial.text("chance.pair", first, second);
                add(
                        fairness.gaps(values, even, subject).hinting("cells-tied"),
                        row -> row[second] - row[first] + (row[second] < row[first] ? values : 0));
            }
        }
    }

    private void add(Tally tally, ToIntFunction<int[]> trait) {
        traits.add(new Trait(tally.comparedWith(() -> ifIndependent(trait, tally.values())), trait));
    }

    private void sample() {
        fairness.sample(() -> {
            int[] row = draw.get();
            rows.add(row);
            for (Trait trait : traits) {
                trait.tally().count(trait.of().applyAsInt(row));
            }
        });
    }

    /** The counts of a trait in rows whose cells come from different draws: as uneven as the student's, but independent. */
    private double[] ifIndependent(ToIntFunction<int[]> trait, int traitValues) {
        var counts = new double[traitValues];
        var mixed = new int[cells];
        for (int mix = 1; mix <= MIXES; mix++) {
            for (int row = 0; row < rows.size(); row++) {
                for (int cell = 0; cell < cells; cell++) {
                    mixed[cell] = rows.get((row + cell * mix) % rows.size())[cell];
                }
                counts[trait.applyAsInt(mixed)] += 1.0 / MIXES;
            }
        }
        return counts;
    }

    /** More than half of the rows that the values seen in each cell can make must come. */
    private void verifyVariety() {
        int possible = 1;
        for (int cell = 0; cell < cells; cell++) {
            var seen = new BitSet();
            for (int[] row : rows) {
                seen.set(row[cell]);
            }
            possible *= seen.cardinality();
        }
        var different = new BitSet();
        rows.forEach(row -> different.set(number(row)));
        int half = possible / 2;
        if (different.cardinality() <= half
                && !Fairness.ever(possible, () -> {
                    different.set(number(draw.get()));
                    return different.cardinality() > half;
                })) {
            throw trial.wrong("chance.few", different.cardinality(), possible);
        }
    }

    private int number(int[] row) {
        int number = 0;
        for (int value : row) {
            number = number * values + value;
        }
        return number;
    }

    private int mostAlike(int[] row) {
        var counts = new int[values];
        int most = 0;
        for (int value : row) {
            most = Math.max(most, ++counts[value]);
        }
        return most;
    }
}
