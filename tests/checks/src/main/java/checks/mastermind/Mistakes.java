package checks.mastermind;

import static checks.mastermind.Mastermind.CASE_VIDE;
import static checks.mastermind.Mastermind.NB_COUPS;
import static checks.mastermind.Mastermind.TAILLE_CODE;

import checks.pegs.Marks;
import checks.pegs.Pegs;
import checks.pegs.Typing;
import grader.api.Mistake;
import grader.api.Trial;
import grader.kit.Grids;
import java.util.Arrays;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;

/** Known mistakes, each recognised by answers that it alone gives. */
final class Mistakes {
    private static final int[] VALID = Pegs.of("0123");

    private Mistakes() {}

    @Mistake(id = "no-repeats", question = "encode")
    static boolean neverRepeats(Mastermind student, Trial trial) {
        return BoardChecks.draws(student, trial).neverRepeat();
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

    @Mistake(id = "range-not-checked", question = "saisieUtilisateur")
    static boolean acceptsAnyDigit(Mastermind student, Trial trial) {
        return Stream.of("6 1 2 3", "1 9 2 3", "1 2 3 9").allMatch(line -> accepts(line, student, trial))
                && PlayChecks.read(0, student).get()[3] == VALID[3];
    }

    @Mistake(id = "range-off-by-one", question = "saisieUtilisateur")
    static boolean acceptsSix(Mastermind student, Trial trial) {
        return accepts("6 6 6 6", student, trial) && !accepts("7 7 7 7", student, trial);
    }

    @Mistake(id = "long-line-accepted", question = "saisieUtilisateur")
    static boolean acceptsALongLine(Mastermind student, Trial trial) {
        return accepts("1 2 3 4 5", student, trial) && !accepts("1 2 3", student, trial);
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

    @Mistake(id = "white-whenever-present", question = "decode")
    static boolean whiteWheneverPresent(Mastermind student) {
        return givesWhites(student, duel -> Marks.whitesWheneverPresent(duel.guess(), duel.secret()));
    }

    @Mistake(id = "white-for-all-others", question = "decode")
    static boolean whiteForEveryOtherPeg(Mastermind student) {
        return givesWhites(student, duel -> TAILLE_CODE - duel.marks().black());
    }

    /** A white is given early for the peg that earns a black later, but not once that black is given. */
    @Mistake(id = "white-before-black", question = "decode")
    static boolean whiteTakesALaterBlack(Mastermind student) {
        return marks("1023", "0044", student).white() == 1
                && marks("0123", "0044", student).equals(new Marks(1, 0))
                && marks("1203", "0044", student).equals(new Marks(0, 1));
    }

    @Mistake(id = "black-peg-earns-a-white", question = "decode")
    static boolean exactPegPairsAgain(Mastermind student) {
        return marks("0012", "0344", student).equals(new Marks(1, 1))
                && marks("0123", "0044", student).equals(new Marks(1, 0))
                && marks("1002", "0344", student).equals(new Marks(0, 1));
    }

    private static boolean accepts(String line, Mastermind student, Trial trial) {
        return new Typing(trial, " ").accepts(line, VALID, PlayChecks.read(0, student)::get);
    }

    private static boolean looksOnlyAt(int place, Mastermind student) {
        return Pegs.all(TAILLE_CODE, 2).stream().allMatch(code -> student.estPresente(1, code) == (code[place] == 1));
    }

    private static boolean givesWhites(Mastermind student, ToIntFunction<Duel> whites) {
        return Duel.sample()
                .allMatch(duel -> marks(duel.secret(), duel.guess(), student)
                        .equals(new Marks(duel.marks().black(), whites.applyAsInt(duel))));
    }

    private static Marks marks(String secret, String guess, Mastermind student) {
        return marks(Pegs.of(secret), Pegs.of(guess), student);
    }

    private static Marks marks(int[] secret, int[] guess, Mastermind student) {
        int[][] guesses = Boards.played(0);
        guesses[0] = guess;
        int[][] marks = Boards.marked(0);
        student.decode(guesses, marks, 0, secret);
        return Boards.count(marks[0]);
    }
}
