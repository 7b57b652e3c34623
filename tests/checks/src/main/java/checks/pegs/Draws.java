package checks.pegs;

import static java.util.stream.Collectors.joining;

import grader.api.Trial;
import grader.kit.Fairness;
import grader.kit.Tally;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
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
        sample(place -> fairness.even(colours, () -> trial.text("draw.place", place)));
    }

    /** Far fewer draws: every colour comes at each place, and they are even over all places. */
    public void areEvenOverall() {
        Tally overall = fairness.even(colours, () -> trial.text("draw.anywhere"));
        List<Tally> places = tallies(place -> fairness.complete(colours, () -> trial.text("draw.place", place)));
        overall.hintingIfLastIsMissing("last-value-never-drawn");
        fairness.sample(() -> {
            int[] pegs = draw();
            for (int place = 0; place < length; place++) {
                overall.count(pegs[place]);
                places.get(place).count(pegs[place]);
            }
        });
    }

    /** The gap between two independent pegs is as even as they are, and it is 0 when they repeat. */
    public void areIndependent() {
        var gaps = new Tally[length][length];
        forEachPair((first, second) ->
                gaps[first][second] = fairness.even(colours, () -> trial.text("draw.pair", first, second))
                        .naming(gap -> gap == 0 ? trial.text("draw.equal") : trial.text("draw.gap", gap)));
        fairness.sample(() -> {
            int[] pegs = draw();
            forEachPair(
                    (first, second) -> gaps[first][second].count(Math.floorMod(pegs[second] - pegs[first], colours)));
        });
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

    private void sample(IntFunction<Tally> tallyAt) {
        List<Tally> places = tallies(tallyAt);
        fairness.sample(() -> {
            int[] pegs = draw();
            for (int place = 0; place < length; place++) {
                places.get(place).count(pegs[place]);
            }
        });
    }

    private List<Tally> tallies(IntFunction<Tally> tallyAt) {
        return IntStream.range(0, length)
                .mapToObj(place -> tallyAt.apply(place).hintingIfLastIsMissing("last-value-never-drawn"))
                .toList();
    }

    private int[] draw() {
        int[] pegs = Pegs.filled(length, NO_COLOUR);
        fill.accept(pegs);
        for (int place = 0; place < length; place++) {
            if (pegs[place] == NO_COLOUR) {
                throw trial.wrong("draw.unfilled", place).showing(Pegs.draw(pegs));
            }
            fairness.below(colours, pegs[place]);
        }
        return pegs;
    }

    private void forEachPair(BiConsumer<Integer, Integer> action) {
        for (int second = 1; second < length; second++) {
            for (int first = 0; first < second; first++) {
                action.accept(first, second);
            }
        }
    }
}
