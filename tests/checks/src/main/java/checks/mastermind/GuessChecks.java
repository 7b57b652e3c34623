package checks.mastermind;

import static checks.mastermind.Mastermind.NB_COULEURS;
import static checks.mastermind.Mastermind.NB_COUPS;
import static checks.mastermind.Mastermind.TAILLE_CODE;

import checks.pegs.Pegs;
import checks.pegs.Typing;
import grader.api.Check;
import grader.api.Trial;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Reading a guess. */
class GuessChecks {
    private static final List<String> OUT_OF_RANGE = List.of(
            "1 2 3 6",
            "6 1 2 3",
            "1 6 2 3",
            "1 2 6 3",
            "1 2 9 3",
            "-1 2 3 4",
            "1 -1 3 4",
            "1 2 -3 4",
            "1 2 3 -1",
            "10 2 3 4",
            "1 2 3 45");
    private static final List<String> MALFORMED = List.of(
            "1 2 3",
            "1 2 3 4 5",
            "1",
            "rouge",
            "1 2 3 a",
            "a 1 2 3",
            "1 2 3 4 a",
            "1234",
            "1,2,3,4",
            "1,2 3 4",
            "1 2,3 4",
            "1 2 3,4",
            "1 2 34",
            "1234512",
            "1 2 3 4x",
            ". 1 2 3",
            "1 . 2 3",
            "1 2 . 3",
            "1 2 3 .",
            "1 2 3 4 1 2 3 4",
            "1 2 3 99999999999");

    @Check(question = "saisieUtilisateur", points = 1)
    @Test
    void readsOneGuessAtEachCall(Random random, Mastermind student, Trial trial) {
        var typing = new Typing(trial, " ");
        List<int[]> fixed =
                Stream.of("0123", "5432", "0000", "5555").map(Pegs::of).toList();
        int[][] board = Boards.played(0);
        for (int row = 0; row < NB_COUPS; row++) {
            int[] guess = row < fixed.size() ? fixed.get(row) : Pegs.random(TAILLE_CODE, NB_COULEURS, random);
            typing.expect(List.of(), guess, read(board, row, student));
        }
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
        typing.expect(MALFORMED, Pegs.of("0505"), read(NB_COUPS - 1, student));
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
