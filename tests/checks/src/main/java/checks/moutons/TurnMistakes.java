package checks.moutons;

import static checks.moutons.Moutons.HERBE;
import static checks.moutons.Moutons.MOUTON;
import static checks.moutons.Moutons.VIDE;
import static java.util.stream.Collectors.toSet;

import grader.api.Mistake;
import grader.api.Trial;
import grader.kit.Grids;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Known mistakes in a turn, and in the loop around it. */
final class TurnMistakes {
    private static final int TRIES = 60;

    private TurnMistakes() {}

    /** It eats twice, and only after a first step towards the cells that the loops have yet to visit. */
    @Mistake(id = "sheep-moved-twice", question = "evolue")
    static boolean movesASheepAgain(Moutons student) {
        int[][] field = Grids.with(Grids.filled(7, 7, HERBE), 3, 3, MOUTON);
        List<Integer> eaten = outcomes(field, student)
                .filter(after -> Fields.sheep(after) == 1)
                .map(after -> 48 - Grids.count(after, HERBE))
                .toList();
        return eaten.contains(1) && eaten.stream().anyMatch(cells -> cells > 1);
    }

    @Mistake(id = "stays-put-at-an-edge", question = "evolue")
    static boolean givesUpAtAnEdge(Moutons student) {
        int[][] corner = Fields.of("MHH HHH HHH");
        int[][] centre = Fields.of("HHH HMH HHH");
        return outcomes(corner, student, 4 * TRIES).anyMatch(after -> Arrays.deepEquals(after, corner))
                && outcomes(centre, student).allMatch(after -> Turn.isAllowed(centre, after));
    }

    @Mistake(id = "grass-left-behind", question = "evolue")
    static boolean leavesGrassWhereItWas(Moutons student) {
        return outcomes(Fields.of("HHH HMH HHH"), student)
                .allMatch(after -> after[1][1] == HERBE && Fields.sheep(after) == 1);
    }

    @Mistake(id = "old-cell-kept", question = "evolue")
    static boolean leavesASheepWhereItWas(Moutons student) {
        return outcomes(Fields.of("HHH HMH HHH"), student)
                .allMatch(after -> after[1][1] == MOUTON && Fields.sheep(after) > 1);
    }

    @Mistake(id = "starves-beside-grass", question = "evolue")
    static boolean starvesOnAnyEmptyCell(Moutons student) {
        return outcomes(Fields.of("HHHHH HH.HH H.M.H HH.HH HHHHH"), student).allMatch(after -> Fields.sheep(after) == 0)
                && outcomes(Fields.of(".H. .M. ..."), student)
                        .map(Fields::sheep)
                        .collect(toSet())
                        .equals(Set.of(0, 1));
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

    @Mistake(id = "room-for-twelve-sheep", question = "evolue", checks = "movesEachSheepOfAFlockOnce")
    static boolean countsOnTwelveSheep(Moutons student, Trial trial) {
        int[][] twelve = Fields.of("MMMMM MMMMM MMHHH HHHHH HHHHH");
        outcomes(twelve, student).forEach(_ -> {});
        return trial.thrownBy(() -> Turns.after(Grids.with(twelve, 2, 2, MOUTON), student))
                .equals(Optional.of("ArrayIndexOutOfBoundsException"));
    }

    @Mistake(id = "edge-not-checked", question = "evolue")
    static boolean walksOffTheField(Moutons student, Trial trial) {
        int[][] centre = Fields.of("HHH HMH HHH");
        return outcomes(centre, student).allMatch(after -> Turn.isAllowed(centre, after))
                && trial.thrownBy(() -> List.of("MH HH", "HH HM")
                                .forEach(corner ->
                                        outcomes(Fields.of(corner), student).forEach(_ -> {})))
                        .equals(Optional.of("ArrayIndexOutOfBoundsException"))
                && outcomes(Fields.of("HHHHH HHHHH HHMHH HHHHH HHHHH"), student)
                        .allMatch(after -> Fields.sheep(after) == 1);
    }

    @Mistake(id = "argument-untouched", question = "evolue")
    static boolean playsOnACopy(Moutons student) {
        int[][] field = Fields.of("HHH HMH HHH");
        return outcomes(field, student).allMatch(after -> Arrays.deepEquals(after, field));
    }

    @Mistake(id = "waits-for-exactly-one", question = "tournoi")
    static boolean goesOnWithNoSheep(Moutons student, Trial trial) {
        return turns(student, trial, "M. ..") == 1 && turns(student, trial, "H. ..", "H. ..", "M. ..") == 3;
    }

    @Mistake(id = "plays-with-one-sheep", question = "tournoi")
    static boolean goesOnWithOneSheep(Moutons student, Trial trial) {
        return turns(student, trial, "H. ..") == 1 && turns(student, trial, "M. ..", "M. ..", "H. ..") == 3;
    }

    /** It does count at the start. */
    @Mistake(id = "never-recounts", question = "tournoi")
    static boolean countsOnlyOnce(Moutons student, Trial trial) {
        trial.watch(Moutons.class, "evolue", (arguments, proceed) -> {
            throw trial.outOfInput();
        });
        student.tournoi(Fields.of("M. .."), 2);
        return turns(student, trial, "M. ..", "H. ..", "H. ..") > 3;
    }

    @Mistake(id = "last-turn-not-shown", question = "tournoi")
    static boolean showsThenPlays(Moutons student, Trial trial) {
        return calls(student, trial, "M. .M", "M. ..").matches("A+EA+E");
    }

    @Mistake(id = "stops-at-two", question = "tournoi")
    static boolean leavesTwoSheep(Moutons student, Trial trial) {
        if (turns(student, trial, "M. ..") > 0) {
            return false;
        }
        trial.restart(0);
        int[][] field = Fields.of("MM M.");
        student.tournoi(field, field.length);
        return Fields.sheep(field) < 3;
    }

    @Mistake(id = "blocked-by-a-sheep", question = "evolue")
    static boolean neverAttacks(Moutons student) {
        int[][] crowd = Fields.of("MM MM");
        return outcomes(crowd, student).allMatch(after -> Arrays.deepEquals(after, crowd));
    }

    /** With no grass, two neighbours that both live have swapped places. A lone sheep does starve. */
    @Mistake(id = "spared-on-a-cell-just-left", question = "evolue")
    static boolean feedsOnACellJustLeft(Moutons student) {
        return outcomes(Fields.of("MM .."), student).anyMatch(after -> Arrays.deepEquals(after, Fields.of("MM ..")))
                && outcomes(Fields.of("M. .."), student).allMatch(after -> Fields.sheep(after) == 0)
                && outcomes(Fields.of("MM MM"), student).anyMatch(after -> Fields.sheep(after) < 4)
                && outcomes(Fields.of("MM HH"), student).allMatch(after -> Turn.isAllowed(Fields.of("MM HH"), after));
    }

    @Mistake(id = "one-direction-for-all", question = "evolue", checks = "picksDirectionsAtRandom")
    static boolean movesTheFlockAsOne(Moutons student) {
        int[][] field = Fields.of("HHHHH HMHHH HHHHH HHHMH HHHHH");
        List<int[]> cells = outcomes(field, student).map(Fields::cellsOfSheep).toList();
        return cells.stream().allMatch(sheep -> sheep.length == 2 && sheep[1] - sheep[0] == 2 * 5 + 2)
                && cells.stream().map(sheep -> sheep[0]).distinct().count() == 4;
    }

    private static Stream<int[][]> outcomes(int[][] field, Moutons student) {
        return outcomes(field, student, TRIES);
    }

    private static Stream<int[][]> outcomes(int[][] field, Moutons student, int tries) {
        return Stream.generate(() -> Turns.after(field, student)).limit(tries);
    }

    private static int turns(Moutons student, Trial trial, String... script) {
        return calls(student, trial, script).replace("A", "").length();
    }

    /** An E for each turn and an A for each display, in a tournament whose turns give these fields, and then throw. */
    private static String calls(Moutons student, Trial trial, String... script) {
        trial.restart(0);
        var calls = new StringBuilder();
        Iterator<String> turns = List.of(script).iterator();
        trial.watch(Moutons.class, "afficherChamp", (arguments, proceed) -> calls.append('A'));
        trial.watch(Moutons.class, "evolue", (arguments, proceed) -> {
            calls.append('E');
            System.arraycopy(Fields.of(turns.next()), 0, arguments[0], 0, 2);
            return null;
        });
        trial.thrownBy(() -> student.tournoi(Fields.of("MM HH"), 2));
        return calls.toString();
    }
}
