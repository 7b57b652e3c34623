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
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Drawing the code, and emptying and showing the boards. */
class BoardChecks {
    @Check(question = "encode", points = 1.5, after = "Couleur")
    @Test
    void drawsEveryColourEvenly(Mastermind student, Trial trial) {
        draws(student, trial).areEvenAtEachPlace();
    }

    @Check(question = "encode", points = 1, after = "Couleur")
    @Test
    void drawsPegsIndependently(Mastermind student, Trial trial) {
        draws(student, trial).areIndependent();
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
        codeDisplay(student, trial)
                .tellsApart(Pegs.all(TAILLE_CODE, 3).stream()
                        .map(code -> new int[][] {code})
                        .toList());
    }

    @Check(question = "initialiserPlateau", points = 1)
    @ParameterizedTest
    @ValueSource(ints = {0, CASE_VIDE})
    void emptiesEveryCell(int firstCell, Mastermind student, Trial trial) {
        int[][] before =
                firstCell == 0 ? new int[NB_COUPS][TAILLE_CODE] : Grids.with(Boards.played(NB_COUPS), 0, 0, firstCell);
        int[][] board = Grids.copy(before);
        trial.given(() -> Boards.draw(before));
        student.initialiserPlateau(board);
        if (Grids.count(board, CASE_VIDE) != NB_COUPS * TAILLE_CODE) {
            throw trial.wrong("board.notEmpty").showing(Boards.draw(board));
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
        boardDisplay(student, trial).tellsApart(states);
    }

    @Check(question = "afficherPlateau", points = 1, after = "Couleur")
    @ParameterizedTest
    @ValueSource(ints = {2, NB_COUPS})
    void showsEveryPlayedCell(int rows, Mastermind student, Trial trial) {
        int[][] board = Boards.played(rows);
        var states = new ArrayList<>(List.<int[][]>of(board));
        for (int i = 0; i < rows; i++) {
            for (int j = 0; j < TAILLE_CODE; j++) {
                states.add(Grids.with(board, i, j, board[i][j] == 1 ? 2 : 1));
            }
        }
        boardDisplay(student, trial).tellsApart(states);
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
        List<int[]> rows =
                Stream.of("0000", "1000", "2000", "2100", "2222").map(Pegs::of).toList();
        for (int row = 0; row < NB_COUPS; row++) {
            tellsMarksApart(row, rows, student, trial);
            int[][] board = Boards.markedUpTo(row, Pegs.of("2100"));
            marksDisplay(row, student, trial).showsAlike(board, Boards.markedAfter(row, board), "marks.later");
        }
        // The same totals over the two rows.
        marksDisplay(1, student, trial).tellsApart(List.of(Boards.marks("2100", "1000"), Boards.marks("1000", "2100")));
    }

    static Draws draws(Mastermind student, Trial trial) {
        return new Draws(trial, TAILLE_CODE, NB_COULEURS, student::encode);
    }

    private static void tellsMarksApart(int row, List<int[]> rows, Mastermind student, Trial trial) {
        marksDisplay(row, student, trial)
                .tellsApart(
                        rows.stream()
                                .map(marks -> Boards.markedUpTo(row, marks))
                                .toList(),
                        (one, other) -> Boards.count(one[row]).equals(Boards.count(other[row])));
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
