package checks.vie;

import static java.util.stream.Collectors.joining;

import checks.pegs.Pegs;
import grader.kit.Grids;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;

/** A generation, with what the rules say of it. Live cells spread their count, where a student gathers it. */
record Grid(int[][] cells) {
    /** Bit {@code 9 * value + neighbours} says whether the cell is alive next. */
    private static final int RULE = 1 << 3 | 1 << 9 + 2 | 1 << 9 + 3;

    static final Grid GLIDER = of(".#...... ..#..... ###..... ........ ........ ........");

    /** From rows separated by spaces, as in {@code ".#. ###"}. */
    static Grid of(String picture) {
        String[] rows = picture.split(" ");
        return new Grid(Grids.of(rows.length, rows[0].length(), (i, j) -> rows[i].charAt(j) == '#' ? 1 : 0));
    }

    static Grid random(int rows, int columns, Random random) {
        return new Grid(Grids.random(rows, columns, random, 0, 0, 0, 1, 1));
    }

    /** Three cells in a line, on the first row, at the centre and near the end; and three corners, which only meet on a torus. */
    static Grid sparse(int rows, int columns) {
        return new Grid(Grids.of(rows, columns, (i, j) -> {
            boolean inALine = (i == 0 || i == rows / 2 || i == rows - 2) && Math.abs(j - columns / 2) <= 1;
            boolean inACorner = (i == 0 || i == rows - 1) && (j == 0 || j == columns - 1) && i + j > 0;
            return inALine || inACorner ? 1 : 0;
        }));
    }

    /** One live cell at each place in turn, then all alive, then a random one. */
    static List<Grid> family(int rows, int columns, Random random) {
        var grids = new ArrayList<Grid>();
        for (int cell = 0; cell < rows * columns; cell++) {
            grids.add(new Grid(Grids.with(new int[rows][columns], cell / columns, cell % columns, 1)));
        }
        grids.add(new Grid(Grids.filled(rows, columns, 1)));
        grids.add(random(rows, columns, random));
        return grids;
    }

    /** Three by three, with that value at the centre and that many live cells around it. */
    static Grid around(int value, int neighbours) {
        return new Grid(Grids.of(3, 3, (i, j) -> i == 1 && j == 1 ? value : (3 * i + j + 4) % 9 < neighbours ? 1 : 0));
    }

    static int fate(int value, int neighbours) {
        return neighbours > 8 ? 0 : RULE >> 9 * value + neighbours & 1;
    }

    int rows() {
        return cells.length;
    }

    int columns() {
        return cells[0].length;
    }

    int[][] neighbours(boolean torus) {
        int rows = rows();
        int columns = columns();
        var counts = new int[rows][columns];
        for (int cell = 0; cell < rows * columns; cell++) {
            if (cells[cell / columns][cell % columns] == 1) {
                spread(cell / columns, cell % columns, counts, torus);
            }
        }
        return counts;
    }

    private static void spread(int row, int column, int[][] counts, boolean torus) {
        int rows = counts.length;
        int columns = counts[0].length;
        counts[row][column]--;
        for (int i = row - 1; i <= row + 1; i++) {
            for (int j = column - 1; j <= column + 1; j++) {
                if (i >= 0 && j >= 0 && i < rows && j < columns) {
                    counts[i][j]++;
                } else if (torus) {
                    counts[(i + rows) % rows][(j + columns) % columns]++;
                }
            }
        }
    }

    Grid next(boolean torus) {
        int[][] counts = neighbours(torus);
        return new Grid(Grids.of(rows(), columns(), (i, j) -> fate(cells[i][j], counts[i][j])));
    }

    /** As a file has it. */
    String text() {
        return Arrays.stream(cells).map(row -> Pegs.draw(row) + "\n").collect(joining());
    }

    static String draw(int[][] cells) {
        return draw(cells, -1, -1);
    }

    static String draw(int[][] cells, int i, int j) {
        return Grids.draw(cells, cell -> cell == 0 ? "." : String.valueOf(cell), i, j);
    }

    @Override
    public String toString() {
        return rows() + " x " + columns();
    }
}
