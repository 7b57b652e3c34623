package checks.mastermind;

import static checks.mastermind.Mastermind.NB_COULEURS;
import static checks.mastermind.Mastermind.NB_COUPS;
import static checks.mastermind.Mastermind.TAILLE_CODE;
import static grader.kit.Answers.expect;

import checks.pegs.Marks;
import checks.pegs.Miscount;
import checks.pegs.Pegs;
import grader.api.Check;
import grader.api.Trial;
import grader.kit.Answers;
import grader.kit.Grids;
import grader.kit.Refills;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.ToIntBiFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** The two enums, and the methods that judge a guess. */
class ScoringChecks {
    private static final List<String> COLOURS = List.of("JAUNE", "BLEU", "ROUGE", "VERT", "ORANGE", "VIOLET");

    /** Several have the same sum, or the same start. */
    private static final List<int[]> CODES =
            Pegs.rows("0123 1234 2345 3450 4501 5012 0000 5555 2244 1331 3330 1122 0033 0124");

    @Check(question = "Couleur", points = 1)
    @Test
    void listsTheSixColours(Trial trial) {
        expectConstants("Couleur", COLOURS, trial);
    }

    @Check(question = "Placement", points = 1)
    @Test
    void listsTheThreeMarks(Trial trial) {
        expectConstants("Placement", Boards.PLACEMENTS, trial);
    }

    @Check(question = "estPresente", points = 1)
    @Test
    void findsAColourAtAnyPlace(Random random, Mastermind student, Trial trial) {
        var array = new Refills();
        for (int n = 0; n < CODES.size() + 7; n++) {
            int[] code = array.holding(n < CODES.size() ? CODES.get(n) : Pegs.random(TAILLE_CODE, NB_COULEURS, random));
            IntStream.range(0, NB_COULEURS)
                    .forEach(
                            colour -> expect(trial, Pegs.holds(code, colour), () -> student.estPresente(colour, code)));
        }
    }

    @Check(question = "aGagne", points = 1, after = "Placement")
    @Test
    void winsOnFourBlacksOnly(Mastermind student, Trial trial) {
        for (int[] marks : Boards.ROWS_OF_MARKS) {
            expectWin(Boards.markedUpTo(0, marks), 0, student, trial);
        }
    }

    @Check(question = "aGagne", points = 1, after = "Placement")
    @Test
    void looksAtTheGivenRow(Mastermind student, Trial trial) {
        int[] win = Pegs.filled(TAILLE_CODE, Boards.NOIR);
        for (int row = 0; row < NB_COUPS; row++) {
            int[][] won = Boards.markedUpTo(row, win);
            for (int asked = Math.max(0, row - 1); asked <= Math.min(row + 1, NB_COUPS - 1); asked++) {
                expectWin(won, asked, student, trial);
            }
            expectWin(Boards.markedUpTo(row, Pegs.with(win, row % TAILLE_CODE, Boards.VIDE)), row, student, trial);
        }
    }

    @Check(question = "decode", points = 2, after = "Placement")
    @Test
    void marksDistinctColours(Random random, Mastermind student, Trial trial) {
        expectMarks(Duel.of(Duel.Kind.NO_REPEATS, random), student, trial);
    }

    @Check(question = "decode", points = 1.5, after = "Placement")
    @Test
    void marksRepeatsInTheGuess(Random random, Mastermind student, Trial trial) {
        expectMarks(Duel.of(Duel.Kind.REPEATS_IN_THE_GUESS, random), student, trial);
    }

    @Check(question = "decode", points = 1.5, after = "Placement")
    @Test
    void marksRepeatsInTheCode(Random random, Mastermind student, Trial trial) {
        expectMarks(Duel.of(Duel.Kind.REPEATS_IN_THE_CODE, random), student, trial);
    }

    /** The marks that the student gives to a guess on that row of a board. */
    static int[] mark(int[] guess, int[] secret, int row, Mastermind student, Trial trial) {
        int[][] guesses = Boards.played(row);
        guesses[row] = guess;
        return mark(guesses, Boards.marked(row), row, secret, student, trial);
    }

    private static int[] mark(int[][] guesses, int[][] marks, int row, int[] secret, Mastermind student, Trial trial) {
        int[] guess = guesses[row];
        trial.given(() -> trial.text("duel", Pegs.draw(secret), Pegs.draw(guess)));
        student.decode(guesses, marks, row, secret);
        return marks[row];
    }

    private static void expectConstants(String name, List<String> expected, Trial trial) {
        List<String> found = trial.enumConstants(name);
        if (!found.equals(expected)) {
            throw trial.wrong("enum.wrong", name)
                    .comparing(String.join(", ", expected), String.join(", ", found))
                    .hint(Set.copyOf(found).equals(Set.copyOf(expected)) ? "enum-order" : null);
        }
    }

    private static void expectWin(int[][] board, int row, Mastermind student, Trial trial) {
        trial.given(() -> Boards.drawMarks(board, row));
        expect(trial, Boards.count(board[row]).black() == TAILLE_CODE, () -> student.aGagne(board, row));
    }

    /** The duels go down the rows of one board, and start again at the top when it is full. */
    private static void expectMarks(List<Duel> duels, Mastermind student, Trial trial) {
        var code = new Refills();
        for (int first = 0; first < duels.size(); first += NB_COUPS) {
            int[][] guesses = Grids.filled(NB_COUPS, TAILLE_CODE, Mastermind.CASE_VIDE);
            var marks = new int[NB_COUPS][TAILLE_CODE];
            for (int row = 0; row < NB_COUPS && first + row < duels.size(); row++) {
                Duel duel = duels.get(first + row);
                guesses[row] = duel.guess();
                if (!duel.isMarkedBy(mark(guesses, marks, row, code.holding(duel.secret()), student, trial))) {
                    throw reject(duel, guesses, marks, row, student, trial);
                }
            }
        }
    }

    private static Error reject(Duel duel, int[][] guesses, int[][] board, int row, Mastermind student, Trial trial) {
        int[] marks = board[row];
        board[row] = new int[TAILLE_CODE];
        Marks given = Boards.count(marks);
        ToIntBiFunction<int[], int[]> whites = (guess, secret) ->
                Boards.count(mark(guess, secret, row, student, trial)).white();
        String hint = Answers.hintIfRightAfresh(
                trial, () -> duel.isMarkedBy(mark(guesses, board, row, duel.secret(), student, trial)));
        int lostBlacks = duel.marks().black() - given.black();
        int extraWhites = given.white() - duel.marks().white();
        // A white that is given too early can cost a black.
        if (hint == null && extraWhites != 0 && (lostBlacks == 0 || lostBlacks == extraWhites)) {
            hint = Miscount.hint(duel.guess(), duel.secret(), given.white(), TAILLE_CODE, whites, trial);
        }
        trial.given(() -> trial.text("duel", Pegs.draw(duel.secret()), Pegs.draw(duel.guess())));
        return trial.wrong("marks.wrong")
                .comparing(
                        trial.text("marks", duel.marks().black(), duel.marks().white()), Boards.drawMarks(marks))
                .hint(hint);
    }
}
