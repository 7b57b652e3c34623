package checks.pegs;

import static java.util.stream.Collectors.joining;

import grader.api.Trial;
import grader.kit.Fairness;
import grader.kit.Tally;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Grades a method that fills a row with random pegs. */
public final class Draws {
    private static final int NO_COLOUR = -1;
    private static final int ROWS_THAT_NEVER_REPEAT = 12;

    private final Trial trial;
    private final Fairness fairness;
    private final int length;
    private final int colours;
    private final Consumer<int[]> fill;

    public Draws(Trial trial, int length, int colours, Consumer<int[]> fill) {
        this.trial = trial;
        this.length = length;
        this.colours = colours;
        this.fill = fill;
        fairness = new Fairness(trial);
    }

    public void areEvenAtEachPlace() {
        sample(place -> fairness.even(colours, () -> trial.text("draw.place", place)), colour -> {});
    }

    /** Far fewer draws: every colour comes at each place, and they are even over all places. */
    public void areEvenOverall() {
        sample(
                this::everyColourAt,
                fairness.even(colours, () -> trial.text("draw.anywhere")).ofOneDraw()::count);
    }

    /** Fewer still. */
    public void bringEveryColourToEachPlace() {
        sample(this::everyColourAt, colour -> {});
    }

    /** The gap between two independent pegs is as even as they are, and it is 0 when they repeat. */
    public void areIndependent() {
        var gaps = new Tally[length][];
        Arrays.setAll(
                gaps,
                second -> IntStream.range(0, second)
                        .mapToObj(first -> gap(first, second))
                        .toArray(Tally[]::new));
        fairness.sample(() -> {
            int[] pegs = draw();
            for (int second = 1; second < length; second++) {
                for (int first = 0; first < second; first++) {
                    gaps[second][first].count(Math.floorMod(pegs[second] - pegs[first], colours));
                }
            }
        });
        // Pairs do not show a draw that only shuns long runs. Uneven colours make these likelier still.
        if (!Fairness.ever((int) Math.pow(colours, length - 1.0), () -> isOneColour(draw()))) {
            throw trial.wrong("draw.neverAlike", length);
        }
    }

    public void differBetweenRuns() {
        fairness.differsBetweenRuns(() -> Stream.generate(this::draw)
                .limit(ROWS_THAT_NEVER_REPEAT)
                .map(Pegs::draw)
                .collect(joining("\n")));
    }

    /** Whether the rows vary, yet none has two pegs alike. */
    public boolean neverRepeat() {
        List<int[]> rows = Stream.generate(this::draw).limit(60).toList();
        return rows.stream().noneMatch(Pegs::repeats)
                && rows.stream().map(Pegs::draw).distinct().count() > rows.size() / 4;
    }

    /** Whether it gives nothing but zeros, with no seed to blame. */
    public boolean areAllZero() {
        return Stream.generate(this::draw).limit(ROWS_THAT_NEVER_REPEAT).allMatch(pegs -> Pegs.count(pegs, 0) == length)
                && trial.seeding() == Trial.Seeding.UNSEEDED;
    }

    private void sample(IntFunction<Tally> tallyAt, IntConsumer anywhere) {
        Tally[] places = IntStream.range(0, length)
                .mapToObj(tallyAt)
                .map(Tally::ofOneDraw)
                .toArray(Tally[]::new);
        fairness.sample(() -> {
            int[] pegs = draw();
            for (int place = 0; place < length; place++) {
                places[place].count(pegs[place]);
                anywhere.accept(pegs[place]);
            }
        });
    }

    private Tally everyColourAt(int place) {
        return fairness.complete(colours, () -> trial.text("draw.place", place));
    }

    private Tally gap(int first, int second) {
        return fairness.even(colours, () -> trial.text("draw.pair", first, second))
                .naming(gap -> gap == 0 ? trial.text("draw.equal") : trial.text("draw.gap", gap));
    }

    private static boolean isOneColour(int[] pegs) {
        return Pegs.count(pegs, pegs[0]) == pegs.length;
    }

    private int[] draw() {
        int[] pegs = Pegs.filled(length, NO_COLOUR);
        fill.accept(pegs);
        for (int place = 0; place < length; place++) {
            if (pegs[place] == NO_COLOUR) {
                throw trial.wrong("draw.unfilled", place)
                        .showing(Pegs.draw(pegs))
                        .hint(Pegs.count(pegs, NO_COLOUR) == length ? "argument-untouched" : null);
            }
            fairness.below(colours, pegs[place]);
        }
        return pegs;
    }
}
