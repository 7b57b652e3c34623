package checks.mastermind;

import static checks.mastermind.Mastermind.NB_COULEURS;
import static checks.mastermind.Mastermind.NB_COUPS;
import static checks.mastermind.Mastermind.TAILLE_CODE;

import checks.pegs.Pegs;
import checks.pegs.Typing;
import grader.api.Check;
import grader.api.Trial;
import grader.kit.Typos;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Reading a guess. */
class GuessChecks {
    private static final List<String> OUT_OF_RANGE = List.of(
            "1 2 3 6", "6 1 2 3", "1 6 2 3", "1 2 6 3", "1 2 9 3", "-1 2 3 4", "1 -1 3 4", "1 2 -3 4", "1 2 3 -1");

    /** Each is followed by a valid line, of which it must take nothing. */
    private static final List<String> MALFORMED =
            List.of("1 2 3", "1 2 3 4 5", "1 2 3 a", "a 1 2 3", "1", "1 2 3 4 a", "1 2 3 4 1 2 3 4");

    private static final List<String> LOOKALIKES = Stream.of(
                    Typos.of(" ", "1", "2", "3", "4"),
                    List.of("10 2 3 4", "1 2 3 45", "1234512", "1 2 3 99999999999", ". 1 2 3", "1 2 3 ."),
                    List.of("rouge", "JAUNE BLEU ROUGE VERT", "jaune bleu rouge vert", "J B R O", "j b r o", "JBRO"),
                    Typing.GOODBYES)
            .flatMap(List::stream)
            .filter(line -> !MALFORMED.contains(line))
            .toList();

    static final List<String> EVERY_WRONG_LINE =
            Stream.of(OUT_OF_RANGE, MALFORMED, LOOKALIKES).flatMap(List::stream).toList();

    /** Each colour comes at each place, and guesses come again, at once and later. */
    private static final List<int[]> GUESSES = Pegs.rows("0123 5432 0000 5555 5555 0123 1341 2214 3554 4011");

    @Check(question = "saisieUtilisateur", points = 1)
    @Test
    void readsOneGuessAtEachCall(Random random, Mastermind student, Trial trial) {
        var typing = new Typing(trial, " ");
        int[][] board = Boards.played(0);
        for (int row = 0; row < NB_COUPS; row++) {
            int[] guess = row < GUESSES.size() ? GUESSES.get(row) : Pegs.random(TAILLE_CODE, NB_COULEURS, random);
            typing.expect(List.of(), guess, read(board, row, student));
        }
        typing.expect(List.of(), GUESSES.getFirst(), read(0, student));
    }

    /** Each in a fresh program, so that one which cannot read twice still earns this. */
    @Check(question = "saisieUtilisateur", points = 1)
    @Test
    void refusesNumbersOutOfRange(Mastermind student, Trial trial) {
        for (String line : OUT_OF_RANGE) {
            trial.restart(0);
            new Typing(trial, " ").expect(List.of(line), Pegs.of("5040"), read(1, student));
        }
    }

    @Check(question = "saisieUtilisateur", points = 1)
    @Test
    void refusesAnyOtherLineWhole(Mastermind student, Trial trial) {
        var typing = new Typing(trial, " ");
        for (String line : MALFORMED) {
            typing.expect(List.of(line), Pegs.of("5040"), read(2, student));
        }
        typing.expect(LOOKALIKES, Pegs.of("0505"), read(NB_COUPS - 1, student));
    }

    static Supplier<int[]> read(int row, Mastermind student) {
        return () -> read(Boards.played(row), row, student).get();
    }

    private static Supplier<int[]> read(int[][] board, int row, Mastermind student) {
        return () -> {
            student.saisieUtilisateur(board, row);
            return board[row];
        };
    }
}
