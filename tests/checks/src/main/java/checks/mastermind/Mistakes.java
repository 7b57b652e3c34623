package checks.mastermind;

import static checks.mastermind.Mastermind.CASE_VIDE;
import static checks.mastermind.Mastermind.NB_COULEURS;
import static checks.mastermind.Mastermind.NB_COUPS;
import static checks.mastermind.Mastermind.TAILLE_CODE;

import checks.pegs.Game;
import checks.pegs.Misreading;
import checks.pegs.Pegs;
import grader.api.Mistake;
import grader.api.Trial;
import grader.kit.Grids;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;

/** Known mistakes, each recognised by answers that it alone gives. */
final class Mistakes {
    private static final Optional<String> OUT_OF_BOUNDS = Optional.of("ArrayIndexOutOfBoundsException");
    private static final int[] VALID = Pegs.of("2301");

    private Mistakes() {}

    @Mistake(id = "no-repeats", question = "encode")
    static boolean neverRepeats(Mastermind student, Trial trial) {
        return BoardChecks.draws(student, trial).neverRepeat();
    }

    @Mistake(id = "argument-untouched", question = "initialiserPlateau")
    static boolean emptiesAnotherBoard(Mastermind student) {
        int[][] board = Boards.played(NB_COUPS);
        student.initialiserPlateau(board);
        return Arrays.deepEquals(board, Boards.played(NB_COUPS));
    }

    @Mistake(id = "four-rows-only", question = "initialiserPlateau")
    static boolean emptiesASquare(Mastermind student) {
        var board = new int[NB_COUPS][TAILLE_CODE];
        student.initialiserPlateau(board);
        return Arrays.deepEquals(board, Grids.of(NB_COUPS, TAILLE_CODE, (i, j) -> i < TAILLE_CODE ? CASE_VIDE : 0));
    }

    @Mistake(id = "marks-stop-at-a-gap", question = "afficherCodePlacements")
    static boolean stopsAtAnEmptySlot(Mastermind student, Trial trial) {
        Function<String, String> shown = marks -> {
            student.afficherCodePlacements(Boards.markedUpTo(0, Pegs.of(marks)), 0);
            return trial.terminal().printed();
        };
        return shown.apply("2021").equals(shown.apply("2000"))
                && shown.apply("2201").equals(shown.apply("2200"))
                && !shown.apply("2221").equals(shown.apply("2220"));
    }

    @Mistake(id = "always-zero", question = "encode")
    static boolean drawsZeros(Mastermind student, Trial trial) {
        return BoardChecks.draws(student, trial).areAllZero();
    }

    @Mistake(id = "colours-alike", question = "afficherCodeSecret")
    static boolean confusesColoursOfTheCode(Mastermind student, Trial trial) {
        return confusesColours(trial, student::afficherCodeSecret);
    }

    @Mistake(id = "colours-alike", question = "afficherPlateau")
    static boolean confusesColoursOfTheBoard(Mastermind student, Trial trial) {
        return confusesColours(
                trial, pegs -> student.afficherPlateau(Grids.of(NB_COUPS, TAILLE_CODE, (i, j) -> pegs[j])));
    }

    @Mistake(id = "empty-cell-as-index", question = "afficherPlateau")
    static boolean looksUpAnEmptyCell(Mastermind student, Trial trial) {
        student.afficherPlateau(Boards.played(NB_COUPS));
        return trial.thrownBy(() -> student.afficherPlateau(Boards.played(1)))
                .filter(thrown -> thrown.endsWith("IndexOutOfBoundsException"))
                .isPresent();
    }

    @Mistake(id = "later-rows-shown", question = "afficherCodePlacements")
    static boolean goesPastTheRow(Mastermind student, Trial trial) {
        Function<int[][], String> shown = board -> {
            student.afficherCodePlacements(board, 1);
            return trial.terminal().printed();
        };
        int[][] board = Boards.marked(2);
        String text = shown.apply(board);
        return !shown.apply(Boards.markedAfter(1, board)).equals(text)
                && shown.apply(board).equals(text);
    }

    @Mistake(id = "range-not-checked", question = "saisieUtilisateur")
    static boolean takesAnyDigit(Mastermind student, Trial trial) {
        return reading(student, trial).takesAnyDigit();
    }

    @Mistake(id = "range-off-by-one", question = "saisieUtilisateur")
    static boolean takesTheBound(Mastermind student, Trial trial) {
        return reading(student, trial).takesTheBound();
    }

    @Mistake(id = "range-too-narrow", question = "saisieUtilisateur")
    static boolean refusesAnEndOfTheRange(Mastermind student, Trial trial) {
        return reading(student, trial).refusesAnEndOfTheRange();
    }

    @Mistake(id = "long-line-accepted", question = "saisieUtilisateur")
    static boolean takesALongLine(Mastermind student, Trial trial) {
        return reading(student, trial).takesALongLine();
    }

    @Mistake(id = "refuses-only-once", question = "saisieUtilisateur")
    static boolean refusesOnlyOnce(Mastermind student, Trial trial) {
        return reading(student, trial).refusesOnlyOnce();
    }

    @Mistake(id = "character-code", question = "saisieUtilisateur")
    static boolean storesCharacterCodes(Mastermind student, Trial trial) {
        return reading(student, trial).storesCharacterCodes();
    }

    @Mistake(id = "joins-lines", question = "saisieUtilisateur")
    static boolean completesAShortLine(Mastermind student, Trial trial) {
        return reading(student, trial).completesAShortLine();
    }

    @Mistake(id = "letters-crash", question = "saisieUtilisateur")
    static boolean crashesOnALetter(Mastermind student, Trial trial) {
        return reading(student, trial).crashesOnALetter();
    }

    @Mistake(id = "first-peg-decides", question = "estPresente")
    static boolean looksAtTheFirstPeg(Mastermind student) {
        return looksOnlyAt(0, student);
    }

    @Mistake(id = "last-peg-decides", question = "estPresente")
    static boolean looksAtTheLastPeg(Mastermind student) {
        return looksOnlyAt(TAILLE_CODE - 1, student);
    }

    @Mistake(id = "whites-win", question = "aGagne")
    static boolean winsWithWhites(Mastermind student) {
        return Boards.ROWS_OF_MARKS.stream()
                .allMatch(row -> student.aGagne(Boards.markedUpTo(0, row), 0) == !Pegs.holds(row, Boards.VIDE));
    }

    /** The thirteenth guess is read, and has no row to go to. */
    @Mistake(id = "one-try-too-many", question = "main")
    static boolean runsOffTheBoard(Mastermind student, Trial trial) {
        Game lost = Game.of(Pegs.of("4444"), Collections.nCopies(NB_COUPS, VALID), NB_COULEURS, NB_COUPS);
        return trial.thrownBy(() -> PlayChecks.play(lost, student, trial)).equals(OUT_OF_BOUNDS)
                && trial.terminal().linesRead() == NB_COUPS + 1;
    }

    @Mistake(id = "marks-not-shown", question = "main")
    static boolean neverShowsTheMarks(Mastermind student, Trial trial) {
        var shown = new HashSet<String>();
        var calls = new ArrayList<Object[]>();
        for (String secret : List.of("4444", "0132")) {
            trial.restart(0);
            trial.watch(Mastermind.class, "afficherCodePlacements", (arguments, proceed) -> calls.add(arguments));
            PlayChecks.play(Game.of(Pegs.of(secret), List.of(VALID), NB_COULEURS, NB_COUPS), student, trial);
            shown.add(trial.terminal().printedAfter(1));
        }
        return shown.size() == 1 && calls.isEmpty();
    }

    private static Misreading reading(Mastermind student, Trial trial) {
        return new Misreading(trial, " ", VALID, NB_COULEURS, GuessChecks.read(0, student));
    }

    /** Most colours have a look of their own, but not all. */
    private static boolean confusesColours(Trial trial, Consumer<int[]> show) {
        var looks = new HashSet<String>();
        for (int colour = 0; colour < NB_COULEURS; colour++) {
            show.accept(Pegs.filled(TAILLE_CODE, colour));
            looks.add(trial.terminal().printed());
        }
        return looks.size() > NB_COULEURS / 2 && looks.size() < NB_COULEURS;
    }

    private static boolean looksOnlyAt(int place, Mastermind student) {
        return Pegs.all(TAILLE_CODE, 2).stream().allMatch(code -> student.estPresente(1, code) == (code[place] == 1));
    }
}
