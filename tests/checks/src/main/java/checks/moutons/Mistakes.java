package checks.moutons;

import static checks.moutons.Moutons.HERBE;
import static checks.moutons.Moutons.MOUTON;
import static checks.moutons.Moutons.NB_MOUTONS;

import checks.pegs.Pegs;
import grader.api.Mistake;
import grader.api.Trial;
import grader.kit.Grids;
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
