package checks.mastermind;

import static checks.mastermind.Mastermind.CASE_VIDE;
import static checks.mastermind.Mastermind.NB_COULEURS;
import static checks.mastermind.Mastermind.NB_COUPS;
import static checks.mastermind.Mastermind.TAILLE_CODE;

import checks.pegs.Draws;
import checks.pegs.Pegs;
import grader.api.Check;
import grader.api.Trial;
import grader.kit.Display;
import grader.kit.Grids;
import grader.kit.Keepsakes;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

/** Drawing the code, and emptying and showing the boards. */
class BoardChecks {
    private static final List<int[]> A_FEW_COUNTS = Pegs.rows("0000 2100 2222");
    private static final List<int[]> EVERY_COUNT =
            Pegs.rows("0000 1000 2000 2100 2222 1100 2200 1110 2110 2210 2220 1111 2111 2211");

    @Check(question = "encode", points = 1.5, after = "Couleur")
    @Test
    void drawsEveryColourEvenly(Random random, Mastermind student, Trial trial) {
        draws(student, trial).areEvenWhateverTheArrayHeld(random);
    }

    @Check(question = "encode", points = 1, after = "Couleur")
    @Test
    void drawsPegsIndependently(Mastermind student, Trial trial) {
        Draws draws = draws(student, trial);
        draws.vary();
        draws.independence().holds();
    }

    @Check(question = "encode", points = 0.5, after = "Couleur")
    @Test
    void drawsOtherCodesEachRun(Mastermind student, Trial trial) {
        draws(student, trial).differBetweenRuns();
    }

    @Check(question = "afficherCodeSecret", points = 1, after = "Couleur")
    @Test
    void showsEachColourAtEachPlace(Mastermind student, Trial trial) {
        Display display = codeDisplay(student, trial);
        display.showsEveryCell(new int[][] {Pegs.of("0000")}, 0, 1, 2, 3, 4, 5);
        display.showsEveryCell(new int[][] {Pegs.of("5432")}, 0, 1, 2, 3, 4, 5);
    }

    @Check(question = "afficherCodeSecret", points = 1, after = "Couleur")
    @Test
    void showsThePegsInOrder(Mastermind student, Trial trial) {
        Display display = codeDisplay(student, trial);
        display.tellsApartEveryTable(1, TAILLE_CODE, 0, 1, 2);
        display.tellsApartEveryTable(1, TAILLE_CODE, 3, 4);
        display.tellsApartEveryTable(1, TAILLE_CODE, 0, 5);
    }

    @Check(question = "initialiserPlateau", points = 1)
    @Test
    void emptiesEveryCell(Mastermind student, Trial trial) {
        var emptied = new Keepsakes(trial);
        for (int[][] before :
                List.of(new int[NB_COUPS][TAILLE_CODE], Grids.with(Boards.played(NB_COUPS), 0, 0, CASE_VIDE))) {
            int[][] board = Grids.copy(before);
            trial.given(() -> Boards.draw(before));
            student.initialiserPlateau(board);
            if (Grids.count(board, CASE_VIDE) != NB_COUPS * TAILLE_CODE) {
                throw trial.wrong("board.notEmpty").showing(Boards.draw(board)).hint(whyNotEmpty(before, board));
            }
            emptied.add(board);
        }
    }

    @Check(question = "afficherPlateau", points = 1, after = "Couleur")
    @Test
    void showsEachColourAndEachNewRow(Mastermind student, Trial trial) {
        var states = new ArrayList<>(List.<int[][]>of(Boards.played(0)));
        for (int colour = 0; colour < NB_COULEURS; colour++) {
            int[][] oneRow = Boards.played(0);
            oneRow[0] = Pegs.filled(TAILLE_CODE, colour);
            int[][] sameRowTwice = Grids.copy(oneRow);
            sameRowTwice[1] = oneRow[0].clone();
            states.addAll(List.of(oneRow, sameRowTwice));
        }
        IntStream.of(1, 2, 3, NB_COUPS - 1, NB_COUPS).mapToObj(Boards::played).forEach(states::add);
        // The same guesses in another order, and a guess that comes back later.
        Stream.of("3210", "0123 4545", "4545 0123", "0123 4545 0123", "0123 4545 4545")
                .map(Boards::guesses)
                .forEach(states::add);
        // Each colour among others, on a later row.
        Stream.of("0", "1", "2", "3", "4", "5")
                .map(colour -> Boards.guesses("2222 130" + colour))
                .forEach(states::add);
        boardDisplay(student, trial).tellsApart(states);
    }

    @Check(question = "afficherPlateau", points = 1, after = "Couleur")
    @Test
    void showsEveryPlayedCell(Mastermind student, Trial trial) {
        Display display = boardDisplay(student, trial);
        showsEachPeg(2, display);
        if (!display.provesEveryCellShown(NB_COUPS, TAILLE_CODE, 1, 2)) {
            showsEachPeg(NB_COUPS, display);
        }
    }

    @Check(question = "afficherPlateau", points = 1, after = "Couleur")
    @Test
    void givesEachGuessItsLine(Mastermind student, Trial trial) {
        boardDisplay(student, trial).givesEachRowItsLines(Grids.of(NB_COUPS, TAILLE_CODE, (i, j) -> (i + j) % 3));
    }

    @Check(question = "afficherCodePlacements", points = 1, after = "Placement")
    @Test
    void showsTheMarksInAnySlot(Mastermind student, Trial trial) {
        tellsMarksApart(0, Boards.ROWS_OF_MARKS, student, trial);
    }

    @Check(question = "afficherCodePlacements", points = 1, after = "Placement")
    @Test
    void showsThatRowAndNoLaterOne(Mastermind student, Trial trial) {
        for (int row = 0; row < NB_COUPS; row++) {
            tellsMarksApart(row, row == 1 || row == NB_COUPS - 1 ? EVERY_COUNT : A_FEW_COUNTS, student, trial);
            int[][] board = Boards.markedUpTo(row, Pegs.of("2100"));
            marksDisplay(row, student, trial).showsAlike(board, Boards.markedAfter(row, board), "marks.later");
        }
        // The same totals over the two rows; the same marks as on the row before, or none.
        tellsBoardsApart(
                1,
                List.of(
                        Boards.marks("2100", "1000"),
                        Boards.marks("1000", "2100"),
                        Boards.marks("2100", "2100"),
                        Boards.marks("2100", "0000")),
                student,
                trial);
    }

    static Draws draws(Mastermind student, Trial trial) {
        return new Draws(trial, TAILLE_CODE, NB_COULEURS, student::encode);
    }

    private static @Nullable String whyNotEmpty(int[][] before, int[][] after) {
        int[][] leftAlone =
                Grids.of(NB_COUPS, TAILLE_CODE, (i, j) -> after[i][j] == CASE_VIDE ? CASE_VIDE : before[i][j]);
        return Grids.count(after, CASE_VIDE) > 1 && Arrays.deepEquals(after, leftAlone) ? "cells-not-reached" : null;
    }

    private static void showsEachPeg(int rows, Display display) {
        int[][] board = Boards.played(rows);
        var states = new ArrayList<>(List.<int[][]>of(board));
        for (int i = 0; i < rows; i++) {
            for (int j = 0; j < TAILLE_CODE; j++) {
                states.add(Grids.with(board, i, j, board[i][j] == 1 ? 2 : 1));
            }
        }
        display.tellsApart(states);
    }

    private static void tellsMarksApart(int row, List<int[]> rows, Mastermind student, Trial trial) {
        tellsBoardsApart(
                row, rows.stream().map(marks -> Boards.markedUpTo(row, marks)).toList(), student, trial);
    }

    private static void tellsBoardsApart(int row, List<int[][]> boards, Mastermind student, Trial trial) {
        marksDisplay(row, student, trial)
                .tellsApart(boards, (one, other) -> Boards.count(one[row]).equals(Boards.count(other[row])));
    }

    private static Display codeDisplay(Mastermind student, Trial trial) {
        return new Display(trial, code -> Pegs.draw(code[0]), code -> student.afficherCodeSecret(code[0]));
    }

    private static Display boardDisplay(Mastermind student, Trial trial) {
        return new Display(trial, Boards::draw, student::afficherPlateau);
    }

    private static Display marksDisplay(int row, Mastermind student, Trial trial) {
        return new Display(
                trial, board -> Boards.drawMarks(board, row), board -> student.afficherCodePlacements(board, row));
    }
}
