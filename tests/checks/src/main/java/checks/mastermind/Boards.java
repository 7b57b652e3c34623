package checks.mastermind;

import static checks.mastermind.Mastermind.CASE_VIDE;
import static checks.mastermind.Mastermind.NB_COULEURS;
import static checks.mastermind.Mastermind.NB_COUPS;
import static checks.mastermind.Mastermind.TAILLE_CODE;
import static java.util.stream.Collectors.joining;

import checks.pegs.Marks;
import checks.pegs.Pegs;
import grader.kit.Grids;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Boards of guesses and of marks. */
final class Boards {
    static final int VIDE = 0;
    static final int BLANC = 1;
    static final int NOIR = 2;
    static final List<String> PLACEMENTS = List.of("VIDE", "BLANC", "NOIR");

    /** Every way to fill a row of marks. */
    static final List<int[]> ROWS_OF_MARKS = Pegs.all(TAILLE_CODE, PLACEMENTS.size());

    private Boards() {}

    /** Within a played row, no two neighbours are alike. */
    static int[][] played(int rows) {
        return Grids.of(
                NB_COUPS, TAILLE_CODE, (i, j) -> i < rows ? (i + j * (1 + i / NB_COULEURS)) % NB_COULEURS : CASE_VIDE);
    }

    /** The played rows, as words of digits. */
    static int[][] guesses(String words) {
        List<int[]> rows = Pegs.rows(words);
        return Grids.of(NB_COUPS, TAILLE_CODE, (i, j) -> i < rows.size() ? rows.get(i)[j] : CASE_VIDE);
    }

    /** None of the marked rows is a win. */
    static int[][] marked(int rows) {
        return Grids.of(NB_COUPS, TAILLE_CODE, (i, j) -> i < rows ? (i + j / 2) % PLACEMENTS.size() : VIDE);
    }

    /** The rows before it are marked, and those after it empty. */
    static int[][] markedUpTo(int row, int[] marks) {
        int[][] board = marked(row);
        board[row] = marks.clone();
        return board;
    }

    /** The first rows, as digits. */
    static int[][] marks(String... rows) {
        return Grids.of(NB_COUPS, TAILLE_CODE, (i, j) -> i < rows.length ? Pegs.of(rows[i])[j] : VIDE);
    }

    /** A copy with marks on all the rows after that one. */
    static int[][] markedAfter(int row, int[][] board) {
        return Grids.of(NB_COUPS, TAILLE_CODE, (i, j) -> i > row ? BLANC + j % 2 : board[i][j]);
    }

    static Marks count(int[] row) {
        return new Marks(Pegs.count(row, NOIR), Pegs.count(row, BLANC));
    }

    static String draw(int[][] board) {
        return Grids.draw(board, peg -> peg == CASE_VIDE ? "." : String.valueOf(peg));
    }

    /** Up to the last row that holds a mark. */
    static String drawMarks(int[][] board, int atLeastRow) {
        return IntStream.range(0, NB_COUPS)
                .filter(i -> i == atLeastRow || Pegs.count(board[i], VIDE) < TAILLE_CODE)
                .mapToObj(i -> String.format("%2d  %s", i, drawMarks(board[i])))
                .collect(joining("\n"));
    }

    static String drawMarks(int[] row) {
        return Arrays.stream(row)
                .mapToObj(mark -> mark >= 0 && mark < PLACEMENTS.size() ? PLACEMENTS.get(mark) : String.valueOf(mark))
                .collect(joining(" "));
    }
}
