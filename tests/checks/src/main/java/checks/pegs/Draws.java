package checks.pegs;

import static java.util.stream.Collectors.joining;

import grader.api.Trial;
import grader.kit.Fairness;
import grader.kit.Independence;
import grader.kit.Tally;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Grades a method that fills a row with random pegs. */
public final class Draws {
    private static final int NO_COLOUR = -1;
    private static final String HELD = "draw-depends-on-the-array";
    private static final int ROWS_THAT_NEVER_REPEAT = 12;

    private final Trial trial;
    private final Fairness fairness;
    private final int length;
    private final int colours;
    private final Consumer<int[]> fill;
    private int rowsDrawn;

    public Draws(Trial trial, int length, int colours, Consumer<int[]> fill) {
        this.trial = trial;
        this.length = length;
        this.colours = colours;
        this.fill = fill;
        fairness = new Fairness(trial);
    }

    /** The array holds in turn no colour, the zeros of a new array, any colours, and the draw that was just made. */
    public void areEvenWhateverTheArrayHeld(Random random) {
        Tally[] places = tallies(place -> fairness.even(colours, () -> trial.text("draw.place", place)));
        Tally inANewArray = fairness.even(colours, () -> trial.text("draw.new")).hinting(HELD);
        Tally changes =
                fairness.gaps(colours, true, () -> trial.text("draw.held")).hinting(HELD);
        fairness.sample(() -> {
            int[] pegs = Pegs.filled(length, NO_COLOUR);
            switch (rowsDrawn++ % 3) {
                case 0 -> count(drawInto(pegs), places);
                case 1 -> {
                    Arrays.fill(pegs, 0);
                    count(drawInto(pegs), places);
                    Arrays.stream(pegs).forEach(inANewArray::count);
                }
                default -> {
                    Arrays.setAll(pegs, _ -> random.nextInt(colours));
                    redraw(pegs, places, changes);
                    redraw(pegs, places, changes);
                }
            }
        });
    }

    public void areEvenAtEachPlace() {
        Tally[] places = tallies(place -> fairness.even(colours, () -> trial.text("draw.place", place)));
        fairness.sample(() -> count(draw(), places));
    }

    /** Far fewer draws: every colour comes at each place, and they are even over all places. */
    public void areEvenOverall() {
        Tally[] places = tallies(this::everyColourAt);
        Tally anywhere =
                fairness.even(colours, () -> trial.text("draw.anywhere")).ofOneDraw();
        fairness.sample(() -> {
            int[] pegs = draw();
            count(pegs, places);
            for (int peg : pegs) {
                anywhere.count(peg);
            }
        });
    }

    /** Fewer still. */
    public void bringEveryColourToEachPlace() {
        Tally[] places = tallies(this::everyColourAt);
        fairness.sample(() -> count(draw(), places));
    }

    /** A draw that never changes is independent of everything, and earns nothing for it. */
    public void vary() {
        fairness.varies(() -> Pegs.draw(draw()));
    }

    public Independence independence() {
        return new Independence(trial, length, colours, this::draw);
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

    /** Whether the largest value that it gives is the number of colours. */
    public boolean goOnePastTheLastColour() {
        return Stream.generate(() -> new int[length])
                        .limit(60)
                        .flatMapToInt(pegs -> {
                            fill.accept(pegs);
                            return Arrays.stream(pegs);
                        })
                        .max()
                        .orElseThrow()
                == colours;
    }

    /** Whether it gives nothing but zeros, with no seed to blame. */
    public boolean areAllZero() {
        return Stream.generate(this::draw).limit(ROWS_THAT_NEVER_REPEAT).allMatch(pegs -> Pegs.count(pegs, 0) == length)
                && trial.seeding() == Trial.Seeding.UNSEEDED;
    }

    /** Whether the rows vary, yet each is of one colour, with no seed to blame. */
    public boolean areOfOneColour() {
        List<int[]> rows = Stream.generate(this::draw).limit(40).toList();
        return rows.stream().allMatch(pegs -> Pegs.count(pegs, pegs[0]) == length)
                && rows.stream().map(pegs -> pegs[0]).distinct().count() > 1
                && trial.seeding() == Trial.Seeding.UNSEEDED;
    }

    /** Whether a colour comes now and then, but always or never in an array that is already full. */
    public boolean dependOnTheArray() {
        int pegs = 30 * length;
        int usually = zerosDrawnOver(NO_COLOUR);
        return usually > pegs / 20 && usually < pegs / 2 && (zerosDrawnOver(0) % pegs == 0 || zerosDrawnOver(1) == 0);
    }

    private int zerosDrawnOver(int held) {
        return IntStream.range(0, 30)
                .map(_ -> {
                    int[] pegs = Pegs.filled(length, held);
                    fill.accept(pegs);
                    return Pegs.count(pegs, 0);
                })
                .sum();
    }

    private Tally[] tallies(IntFunction<Tally> atPlace) {
        return IntStream.range(0, length)
                .mapToObj(atPlace)
                .map(Tally::ofOneDraw)
                .toArray(Tally[]::new);
    }

    private Tally everyColourAt(int place) {
        return fairness.complete(colours, () -> trial.text("draw.place", place));
    }

    private void redraw(int[] pegs, Tally[] places, Tally changes) {
        int[] held = Arrays.copyOf(pegs, length);
        count(drawInto(pegs), places);
        for (int place = 0; place < length; place++) {
            changes.count(Math.floorMod(pegs[place] - held[place], colours));
        }
    }

    private void count(int[] pegs, Tally[] places) {
        for (int place = 0; place < length; place++) {
            places[place].count(pegs[place]);
        }
    }

    private int[] draw() {
        return drawInto(Pegs.filled(length, NO_COLOUR));
    }

    private int[] drawInto(int[] pegs) {
        fill.accept(pegs);
        for (int place = 0; place < length; place++) {
            if (pegs[place] == NO_COLOUR) {
                throw unfilled(pegs, place);
            }
            fairness.below(colours, pegs[place]);
        }
        return pegs;
    }

    /** An array of zeros tells a cell that is left alone from one that draws -1. */
    private Error unfilled(int[] pegs, int place) {
        for (int tries = 0; tries < ROWS_THAT_NEVER_REPEAT; tries++) {
            var zeros = new int[length];
            fill.accept(zeros);
            Arrays.stream(zeros).forEach(peg -> fairness.below(colours, peg));
        }
        fill.accept(Pegs.filled(length, NO_COLOUR));
        return trial.wrong("draw.unfilled", place)
                .showing(Pegs.draw(pegs))
                .hint(
                        Pegs.count(pegs, NO_COLOUR) == length
                                ? "argument-untouched"
                                : place > 0 && Pegs.count(pegs, NO_COLOUR) == length - place
                                        ? "end-of-the-row-missed"
                                        : null);
    }
}
