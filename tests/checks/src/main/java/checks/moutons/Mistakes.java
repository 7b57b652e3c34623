package checks.moutons;

import static checks.moutons.Moutons.HERBE;
import static checks.moutons.Moutons.MOUTON;
import static checks.moutons.Moutons.NB_MOUTONS;

import checks.pegs.Pegs;
import grader.api.Mistake;
import grader.api.Trial;
import grader.kit.Grids;
import java.util.BitSet;
import java.util.IntSummaryStatistics;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Known mistakes, each recognised by answers that it alone gives. */
final class Mistakes {
    private static final int TRIES = 40;

    private Mistakes() {}

    /** Sheep go missing far more on a crowded field than on a large one. */
    @Mistake(id = "sheep-on-one-another", question = "initChamp")
    static boolean dropsSheepOnTakenCells(Moutons student) {
        IntSummaryStatistics crowded = sheepPlaced(4, student);
        IntSummaryStatistics roomy = sheepPlaced(20, student);
        return crowded.getAverage() < NB_MOUTONS - 2
                && roomy.getMax() == NB_MOUTONS
                && roomy.getAverage() > NB_MOUTONS - 1;
    }

    @Mistake(id = "n-for-taille", question = "initChamp")
    static boolean fitsTenOnly(Moutons student, Trial trial) {
        return sheepPlaced(10, student).getMin() == NB_MOUTONS && needsTen(size -> sheepPlaced(size, student), trial);
    }

    /** On fields of an odd and of an even size, sheep reach every row and column but the last of either. */
    @Mistake(id = "last-value-never-drawn", question = "initChamp", checks = "spreadsSheepEvenly")
    static boolean stopsShortOfAnEdge(Moutons student) {
        return IntStream.of(5, 12).allMatch(size -> {
            var rows = new BitSet();
            var columns = new BitSet();
            for (int draw = 0; draw < TRIES; draw++) {
                var field = new int[size][size];
                student.initChamp(field, size);
                for (int cell : Fields.cellsOfSheep(field)) {
                    rows.set(cell / size);
                    columns.set(cell % size);
                }
            }
            return Math.min(rows.nextClearBit(0), columns.nextClearBit(0)) == size - 1;
        });
    }

    @Mistake(id = "no-grass", question = "initChamp")
    static boolean sowsNoGrass(Moutons student) {
        var field = new int[10][10];
        student.initChamp(field, field.length);
        return Fields.sheep(field) > 0 && Grids.count(field, HERBE) == 0;
    }

    @Mistake(id = "old-sheep-kept", question = "initChamp", checks = "overwritesWhateverWasThere")
    static boolean leavesTheOldSheep(Moutons student) {
        return IntStream.range(0, TRIES).allMatch(n -> {
            int[][] field = Grids.with(Grids.filled(10, 10, HERBE), n / 10, n % 10, MOUTON);
            student.initChamp(field, field.length);
            return field[n / 10][n % 10] == MOUTON;
        });
    }

    /** On the south and the east edge. A method that takes N for the size lets nothing out of ten rows. */
    @Mistake(id = "one-step-past-the-edge", question = "verifGrille")
    static boolean allowsOneStepTooFar(Moutons student) {
        return IntStream.of(3, 10)
                .allMatch(size -> student.verifGrille(Moutons.SUD, size - 1, 1, size)
                        && student.verifGrille(Moutons.EST, 1, size - 1, size)
                        && !student.verifGrille(Moutons.NORD, 0, 1, size)
                        && !student.verifGrille(Moutons.OUEST, 1, 0, size));
    }

    @Mistake(id = "first-row-refused", question = "verifGrille")
    static boolean keepsOffTheFirstRow(Moutons student) {
        return student.verifGrille(Moutons.NORD, 2, 2, 5)
                && student.verifGrille(Moutons.OUEST, 2, 2, 5)
                && !student.verifGrille(Moutons.NORD, 1, 2, 5)
                && !student.verifGrille(Moutons.OUEST, 2, 1, 5);
    }

    @Mistake(id = "edge-not-checked", question = "herbeAutour", checks = "stopsAtTheEdges")
    static boolean looksOverTheEdge(Moutons student, Trial trial) {
        int[][] bare = Fields.of("... ... ...");
        student.herbeAutour(bare, 1, 1, 3);
        return trial.thrownBy(
                        () -> IntStream.range(0, 9).forEach(cell -> student.herbeAutour(bare, cell / 3, cell % 3, 3)))
                .equals(Optional.of("ArrayIndexOutOfBoundsException"));
    }

    @Mistake(id = "own-cell-counts", question = "herbeAutour")
    static boolean looksUnderfoot(Moutons student) {
        return IntStream.range(0, 9)
                .allMatch(cell ->
                        student.herbeAutour(HelperChecks.oneGrass(3, cell), 1, 1, 3) == (cell % 2 == 1 || cell == 4));
    }

    @Mistake(id = "directions-swapped", question = "verifGrille")
    static boolean takesADirectionForAnother(Moutons student) {
        return Stream.of("0132", "1023", "1032", "3210", "2301", "0213", "0321")
                .map(Pegs::of)
                .anyMatch(taken -> IntStream.range(0, 4 * 9)
                        .allMatch(n -> student.verifGrille(n % 4, n / 12, n / 4 % 3, 3)
                                == Fields.beside(n / 4, taken[n % 4], 3) >= 0));
    }

    @Mistake(id = "diagonals-count", question = "herbeAutour")
    static boolean looksAtDiagonals(Moutons student) {
        return IntStream.range(0, 9)
                        .allMatch(cell -> cell == 4 || student.herbeAutour(HelperChecks.oneGrass(3, cell), 1, 1, 3))
                && !student.herbeAutour(Fields.of("... ... ..."), 1, 1, 3);
    }

    @Mistake(id = "n-for-taille", question = "verifGrille")
    static boolean guardsTenOnly(Moutons student) {
        return IntStream.of(9, 10, 11)
                        .allMatch(size -> student.verifGrille(Moutons.SUD, 8, 0, size)
                                && student.verifGrille(Moutons.EST, 0, 8, size))
                && !student.verifGrille(Moutons.SUD, 9, 0, 11)
                && !student.verifGrille(Moutons.EST, 0, 9, 11);
    }

    @Mistake(id = "n-for-taille", question = "compterMouton")
    static boolean countsTenOnly(Moutons student) {
        return IntStream.of(10, 11)
                .allMatch(size -> student.compterMouton(Grids.filled(size, size, MOUTON), size) == 100);
    }

    @Mistake(id = "n-for-taille", question = "afficherChamp")
    static boolean showsTenOnly(Moutons student, Trial trial) {
        return needsTen(size -> student.afficherChamp(Grids.filled(size, size, HERBE), size), trial);
    }

    @Mistake(id = "bare-ground-as-grass", question = "afficherChamp")
    static boolean showsNothingEaten(Moutons student, Trial trial) {
        Function<String, String> shown = field -> {
            student.afficherChamp(Fields.of(field), 2);
            return trial.terminal().printed();
        };
        return shown.apply(".. ..").equals(shown.apply("HH HH"))
                && !shown.apply("MH HH").equals(shown.apply("HH HH"));
    }

    @Mistake(id = "always-zero", question = "bouge")
    static boolean alwaysGoesNorth(Moutons student, Trial trial) {
        return IntStream.range(0, TRIES).allMatch(draw -> student.bouge() == 0)
                && trial.seeding() == Trial.Seeding.UNSEEDED;
    }

    @Mistake(id = "one-past-the-last-value", question = "bouge")
    static boolean drawsAFour(Moutons student) {
        return IntStream.generate(student::bouge).limit(4 * TRIES).max().orElseThrow() == 4;
    }

    private static boolean needsTen(IntConsumer call, Trial trial) {
        call.accept(10);
        call.accept(11);
        return trial.thrownBy(() -> call.accept(9)).equals(Optional.of("ArrayIndexOutOfBoundsException"));
    }

    private static IntSummaryStatistics sheepPlaced(int size, Moutons student) {
        return Stream.generate(() -> new int[size][size])
                .limit(TRIES)
                .mapToInt(field -> {
                    student.initChamp(field, size);
                    return Fields.sheep(field);
                })
                .summaryStatistics();
    }
}
