package checks.moutons;

import static checks.moutons.Moutons.MOUTON;
import static checks.moutons.Moutons.NB_MOUTONS;

import grader.api.Mistake;
import grader.api.Trial;
import grader.kit.Grids;
import grader.kit.Probe;
import java.util.Arrays;
import java.util.HashSet;
import java.util.IntSummaryStatistics;
import java.util.function.IntPredicate;
import java.util.function.IntSupplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Where a method goes wrong, whatever its code. These are tried after the known mistakes, which say more. */
final class WeakSpots {
    private WeakSpots() {}

    @Mistake(id = "one-sheep-off", question = "initChamp")
    static boolean placesElevenOrThirteen(Moutons student, Trial trial) {
        IntSummaryStatistics placed = IntStream.range(0, 8)
                .map(run -> {
                    trial.restart(run);
                    var field = new int[10][10];
                    student.initChamp(field, field.length);
                    return Fields.sheep(field);
                })
                .summaryStatistics();
        return placed.getMin() == placed.getMax() && Math.abs(placed.getMin() - NB_MOUTONS) == 1;
    }

    @Mistake(id = "state-between-calls", question = "initChamp")
    static boolean fillsAFirstFieldOnly(Moutons student, Trial trial) {
        IntSupplier placed = () -> {
            var field = new int[10][10];
            student.initChamp(field, field.length);
            return Fields.sheep(field);
        };
        return IntStream.range(0, 8).allMatch(run -> {
            trial.restart(run);
            return placed.getAsInt() == NB_MOUTONS && placed.getAsInt() != NB_MOUTONS;
        });
    }

    /** Each of the four moves is right as the first of a program. */
    @Mistake(id = "state-between-calls", question = "evolue")
    static boolean playsAFirstTurnOnly(Moutons student, Trial trial) {
        int[][] field = Fields.of("HHH HMH HHH");
        if (IntStream.range(0, 12).allMatch(_ -> Turn.isAllowed(field, Turns.after(field, student)))) {
            return false;
        }
        var moves = new HashSet<String>();
        for (int run = 1; run < 60 && moves.size() < 4; run++) {
            trial.restart(run);
            int[][] after = Turns.after(field, student);
            if (!Turn.isAllowed(field, after)) {
                return false;
            }
            moves.add(Fields.draw(after));
        }
        return moves.size() == 4;
    }

    @Mistake(id = "other-cells-counted", question = "compterMouton")
    static boolean countsGrassOrBareGround(Moutons student) {
        return Stream.of("HH HH", ".. ..").anyMatch(field -> student.compterMouton(Fields.of(field), 2) == 4);
    }

    @Mistake(id = "wrong-at-the-border", question = "compterMouton")
    static boolean missesSheepAtTheBorder(Moutons student, Trial trial) {
        return counts(Fields.of("HHHH HMMH HMMH HHHH"), student, trial)
                && !counts(Fields.of("HMMH MHHM MHHM HMMH"), student, trial);
    }

    @Mistake(id = "small-grids-only", question = "compterMouton")
    static boolean countsSmallFlocksOnly(Moutons student, Trial trial) {
        return counts(Grids.filled(5, 5, MOUTON), student, trial)
                && !counts(Grids.filled(20, 20, MOUTON), student, trial);
    }

    @Mistake(id = "one-direction-wrong", question = "verifGrille")
    static boolean guardsThreeEdges(Moutons student) {
        return IntStream.range(0, 4)
                        .filter(direction -> IntStream.range(0, 16)
                                .allMatch(cell -> student.verifGrille(direction, cell / 4, cell % 4, 4)
                                        == Fields.beside(cell, direction, 4) >= 0))
                        .count()
                == 3;
    }

    @Mistake(id = "sheep-taken-for-grass", question = "herbeAutour")
    static boolean seesGrassInASheep(Moutons student) {
        return student.herbeAutour(Fields.of(".M. M.M .M."), 1, 1, 3)
                && !student.herbeAutour(Fields.of("... ... ..."), 1, 1, 3);
    }

    @Mistake(id = "one-side-missed", question = "herbeAutour")
    static boolean looksAtSomeSides(Moutons student, Trial trial) {
        long seen = Arrays.stream(Fields.sides(12, 5))
                .filter(side -> sees(5, side, 12, student, trial))
                .count();
        return seen > 0 && seen < 4;
    }

    /** It is right far from the edges, but not in a 3 x 3 field, where every side cell is on the border. */
    @Mistake(id = "wrong-at-the-border", question = "herbeAutour")
    static boolean misjudgesTheBorder(Moutons student, Trial trial) {
        return Probe.isRight(trial, () -> IntStream.range(0, 25).allMatch(grass -> judges(5, grass, 12, student)))
                && !Probe.isRight(
                        trial, () -> IntStream.range(0, 9 * 9).allMatch(n -> judges(3, n / 9, n % 9, student)));
    }

    @Mistake(id = "small-grids-only", question = "herbeAutour", checks = "stopsAtTheEdges")
    static boolean seesInSmallFieldsOnly(Moutons student, Trial trial) {
        IntPredicate seesInTheLastCorner = size -> Arrays.stream(Fields.sides(size * size - 1, size))
                .allMatch(side -> sees(size, side, size * size - 1, student, trial));
        return seesInTheLastCorner.test(5) && !seesInTheLastCorner.test(20);
    }

    private static boolean counts(int[][] field, Moutons student, Trial trial) {
        return Probe.isRight(trial, () -> student.compterMouton(field, field.length) == Fields.sheep(field));
    }

    private static boolean sees(int size, int grass, int from, Moutons student, Trial trial) {
        return Probe.isRight(trial, () -> judges(size, grass, from, student));
    }

    private static boolean judges(int size, int grass, int from, Moutons student) {
        int[][] field = HelperChecks.oneGrass(size, grass);
        return student.herbeAutour(field, from / size, from % size, size) == Fields.hasGrassBeside(field, from);
    }
}
