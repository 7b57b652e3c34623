package checks.mastermind;

import static checks.mastermind.Mastermind.CASE_VIDE;
import static checks.mastermind.Mastermind.NB_COULEURS;
import static checks.mastermind.Mastermind.NB_COUPS;
import static checks.mastermind.Mastermind.TAILLE_CODE;

import checks.pegs.Game;
import checks.pegs.Marks;
import checks.pegs.Pegs;
import grader.api.Mistake;
import grader.api.Trial;
import grader.kit.CallCount;
import grader.kit.Grids;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Known mistakes, each recognised by answers that it alone gives. */
final class Mistakes {
    private static final Optional<String> OUT_OF_BOUNDS = Optional.of("ArrayIndexOutOfBoundsException");

    private Mistakes() {}

    @Mistake(id = "no-repeats", question = "encode", checks = "drawsPegsIndependently")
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

    @Mistake(id = "marks-stop-at-a-gap", question = "afficherCodePlacements", checks = "showsTheMarksInAnySlot")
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

    @Mistake(id = "later-rows-shown", question = "afficherCodePlacements", checks = "showsThatRowAndNoLaterOne")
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

    @Mistake(id = "one-past-the-last-value", question = "encode")
    static boolean drawsASix(Mastermind student, Trial trial) {
        return BoardChecks.draws(student, trial).goOnePastTheLastColour();
    }

    @Mistake(id = "one-draw-for-all", question = "encode", checks = "drawsPegsIndependently")
    static boolean drawsOneColour(Mastermind student, Trial trial) {
        return BoardChecks.draws(student, trial).areOfOneColour();
    }

    @Mistake(id = "marks-swapped", question = "decode")
    static boolean takesBlackForWhite(Mastermind student, Trial trial) {
        return Boards.count(ScoringChecks.mark(Pegs.of("0123"), Pegs.of("0124"), 0, student, trial))
                        .equals(new Marks(0, 3))
                && Boards.count(ScoringChecks.mark(Pegs.of("0123"), Pegs.of("1044"), 0, student, trial))
                        .equals(new Marks(2, 0));
    }

    @Mistake(id = "white-over-black", question = "decode")
    static boolean coversItsBlacks(Mastermind student, Trial trial) {
        return Boards.count(ScoringChecks.mark(Pegs.of("0123"), Pegs.of("0124"), 0, student, trial))
                        .equals(new Marks(0, 3))
                && Boards.count(ScoringChecks.mark(Pegs.of("0123"), Pegs.of("1044"), 0, student, trial))
                        .equals(new Marks(0, 2));
    }

    @Mistake(id = "argument-untouched", question = "decode")
    static boolean marksAnotherRow(Mastermind student, Trial trial) {
        return Stream.of("0123", "1230")
                .map(secret -> ScoringChecks.mark(Pegs.of("0123"), Pegs.of(secret), 1, student, trial))
                .allMatch(marks -> Pegs.count(marks, Boards.VIDE) == TAILLE_CODE);
    }

    @Mistake(id = "one-mark-decides", question = "aGagne")
    static boolean looksAtOneSlot(Mastermind student) {
        return IntStream.of(0, TAILLE_CODE - 1).anyMatch(slot -> winsOn(student, row -> row[slot] == Boards.NOIR))
                || winsOn(student, row -> Pegs.holds(row, Boards.NOIR));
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
        return winsOn(student, row -> !Pegs.holds(row, Boards.VIDE));
    }

    /** A thirteenth guess is asked for, and has no row to go to. */
    @Mistake(id = "one-try-too-many", question = "main")
    static boolean runsOffTheBoard(Mastermind student, Trial trial) {
        var reads = new CallCount(trial, Mastermind.class, "saisieUtilisateur");
        return runsOutOfBounds(student, trial)
                && (trial.terminal().linesRead() == NB_COUPS + 1
                        || (trial.terminal().linesRead() == NB_COUPS && reads.get() == NB_COUPS + 1));
    }

    @Mistake(id = "rows-counted-from-one", question = "main")
    static boolean startsOnTheSecondRow(Mastermind student, Trial trial) {
        var rows = new ArrayList<>();
        trial.watch(Mastermind.class, "saisieUtilisateur", (arguments, proceed) -> {
            rows.add(arguments[1]);
            return proceed.get();
        });
        return runsOutOfBounds(student, trial)
                && rows.equals(IntStream.rangeClosed(1, NB_COUPS).boxed().toList());
    }

    @Mistake(id = "marks-not-shown", question = "main", checks = "showsTheMarksOfEachGuess")
    static boolean neverShowsTheMarks(Mastermind student, Trial trial) {
        var shown = new HashSet<String>();
        int calls = 0;
        for (String secret : List.of("4444", "0132")) {
            trial.restart(0);
            var displays = new CallCount(trial, Mastermind.class, "afficherCodePlacements");
            shown.add(PlayChecks.play(Game.of(secret, "2301", NB_COULEURS, NB_COUPS), List.of(), student, trial)
                    .shownAfter(1));
            calls += displays.get();
        }
        return shown.size() == 1 && calls == 0;
    }

    @Mistake(id = "game-reads-by-itself", question = "main", checks = "allowsTwelveTries")
    static boolean readsWithoutRefusing(Mastermind student, Trial trial) {
        var reads = new CallCount(trial, Mastermind.class, "saisieUtilisateur");
        for (int misses : new int[] {0, NB_COUPS, NB_COUPS - 1}) {
            PlayChecks.play(Game.of("4444", "2301 ".repeat(misses), NB_COULEURS, NB_COUPS), List.of(), student, trial)
                    .verifyEnd();
            if (reads.get() > 0) {
                return false;
            }
            trial.restart(0);
        }
        return true;
    }

    private static boolean runsOutOfBounds(Mastermind student, Trial trial) {
        Game lost = Game.of("4444", "2301 ".repeat(NB_COUPS), NB_COULEURS, NB_COUPS);
        return trial.thrownBy(() -> PlayChecks.play(lost, List.of(), student, trial))
                .equals(OUT_OF_BOUNDS);
    }

    private static boolean winsOn(Mastermind student, Predicate<int[]> marks) {
        return Boards.ROWS_OF_MARKS.stream()
                .allMatch(row -> student.aGagne(Boards.markedUpTo(0, row), 0) == marks.test(row));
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
