package checks.moutons;

import static checks.moutons.Moutons.HERBE;
import static checks.moutons.Moutons.MOUTON;
import static checks.moutons.Moutons.NB_MOUTONS;
import static checks.moutons.Moutons.VIDE;
import static java.util.stream.Collectors.toSet;

import checks.pegs.Pegs;
import grader.api.Mistake;
import grader.api.Trial;
import grader.kit.Grids;
import java.util.Arrays;
import java.util.IntSummaryStatistics;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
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
        return sheepPlaced(10, student).getMin() == NB_MOUTONS
                && trial.thrownBy(() -> sheepPlaced(9, student)).equals(Optional.of("ArrayIndexOutOfBoundsException"))
                && trial.thrownBy(() -> sheepPlaced(11, student)).isEmpty();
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

    /** It eats twice, and only after a first step towards the cells that the loops have yet to visit. */
    @Mistake(id = "sheep-moved-twice", question = "evolue")
    static boolean movesASheepAgain(Moutons student) {
        int[][] field = Grids.with(Grids.filled(7, 7, HERBE), 3, 3, MOUTON);
        List<Integer> eaten = outcomes(field, student)
                .map(after -> 48 - Grids.count(after, HERBE))
                .toList();
        return eaten.contains(1) && eaten.stream().anyMatch(cells -> cells > 1);
    }

    @Mistake(id = "stays-put-at-an-edge", question = "evolue")
    static boolean givesUpAtAnEdge(Moutons student) {
        int[][] corner = Fields.of("MHH HHH HHH");
        int[][] centre = Fields.of("HHH HMH HHH");
        return outcomes(corner, student).anyMatch(after -> Arrays.deepEquals(after, corner))
                && outcomes(centre, student).allMatch(after -> Turn.isAllowed(centre, after));
    }

    @Mistake(id = "grass-left-behind", question = "evolue")
    static boolean leavesGrassWhereItWas(Moutons student) {
        return outcomes(Fields.of("HHH HMH HHH"), student)
                .allMatch(after -> after[1][1] == HERBE && Fields.sheep(after) == 1);
    }

    @Mistake(id = "never-starves", question = "evolue")
    static boolean livesInADesert(Moutons student) {
        return outcomes(Fields.of("... .M. ..."), student)
                .allMatch(after -> Fields.sheep(after) == 1 && after[1][1] == VIDE);
    }

    @Mistake(id = "starves-after-eating", question = "evolue")
    static boolean starvesOnTheLastGrass(Moutons student) {
        return outcomes(Fields.of(".H. HMH .H."), student)
                        .allMatch(after -> Fields.sheep(after) == 0 && Grids.count(after, HERBE) == 3)
                && outcomes(Fields.of("HHH HMH HHH"), student).allMatch(after -> Fields.sheep(after) == 1);
    }

    @Mistake(id = "hunger-at-the-old-cell", question = "evolue")
    static boolean judgesHungerWhereItWas(Moutons student) {
        return outcomes(Fields.of("H.H .M. H.H"), student).allMatch(after -> Fields.sheep(after) == 0)
                && outcomes(Fields.of(".H. .M. ..."), student).allMatch(after -> Fields.sheep(after) == 1);
    }

    @Mistake(id = "fight-kills-both", question = "evolue")
    static boolean leavesNobodyAfterAFight(Moutons student) {
        Set<Integer> left = outcomes(Fields.of("HHHH HMHH HHMH HHHH"), student, 3 * TRIES)
                .map(Fields::sheep)
                .collect(toSet());
        return left.equals(Set.of(0, 2));
    }

    @Mistake(id = "waits-for-exactly-one", question = "tournoi")
    static boolean goesOnWithNoSheep(Moutons student, Trial trial) {
        return calls(student, trial, "H. ..", "M. ..").replace("A", "").equals("EE");
    }

    @Mistake(id = "last-turn-not-shown", question = "tournoi")
    static boolean showsThenPlays(Moutons student, Trial trial) {
        return calls(student, trial, "M. .M", "M. ..").matches("A+EA+E");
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

    private static Stream<int[][]> outcomes(int[][] field, Moutons student) {
        return outcomes(field, student, TRIES);
    }

    private static Stream<int[][]> outcomes(int[][] field, Moutons student, int tries) {
        return Stream.generate(() -> TurnChecks.after(field, student)).limit(tries);
    }

    /** An E for each turn and an A for each display, in a tournament whose turns give these fields and no other. */
    private static String calls(Moutons student, Trial trial, String... script) {
        var calls = new StringBuilder();
        Iterator<String> turns = List.of(script).iterator();
        trial.watch(Moutons.class, "afficherChamp", (arguments, proceed) -> calls.append('A'));
        trial.watch(Moutons.class, "evolue", (arguments, proceed) -> {
            if (!turns.hasNext()) {
                throw trial.outOfInput();
            }
            System.arraycopy(Fields.of(turns.next()), 0, arguments[0], 0, 2);
            return calls.append('E');
        });
        student.tournoi(Fields.of("MM HH"), 2);
        return calls.toString();
    }
}
