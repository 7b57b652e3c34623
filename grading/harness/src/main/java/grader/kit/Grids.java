package grader.kit;

import java.util.Arrays;
import java.util.Random;
import java.util.function.IntBinaryOperator;
import java.util.function.IntFunction;

/** Tables of whole numbers: making them, varying them and drawing them. */
public final class Grids {
    private Grids() {}

    public static int[][] of(int rows, int columns, IntBinaryOperator cell) {
        var grid = new int[rows][columns];
        for (int i = 0; i < rows; i++) {
            for (int j = 0; j < columns; j++) {
                grid[i][j] = cell.applyAsInt(i, j);
            }
        }
        return grid;
    }

    public static int[][] filled(int rows, int columns, int value) {
        var grid = new int[rows][columns];
        for (int[] row : grid) {
            Arrays.fill(row, value);
        }
        return grid;
    }

    /** Each cell is one of {@code values}; repeat a value to make it likelier. */
    public static int[][] random(int rows, int columns, Random random, int... values) {
        return of(rows, columns, (i, j) -> values[random.nextInt(values.length)]);
    }

    public static int[][] copy(int[][] grid) {
        var copy = new int[grid.length][];
        for (int i = 0; i < grid.length; i++) {
            copy[i] = Arrays.copyOf(grid[i], grid[i].length);
        }
        return copy;
    }

    /** A copy with one cell changed. */
    public static int[][] with(int[][] grid, int i, int j, int value) {
        int[][] changed = copy(grid);
        changed[i][j] = value;
        return changed;
    }

    public static int count(int[][] grid, int value) {
        int count = 0;
        for (int[] row : grid) {
            for (int cell : row) {
                count += cell == value ? 1 : 0;
            }
        }
        return count;
    }

    /** With its rows and columns numbered. */
    public static String draw(int[][] grid, IntFunction<String> symbol) {
        return draw(grid, symbol, -1, -1);
    }

    /** The same, with one cell between brackets. */
    public static String draw(int[][] grid, IntFunction<String> symbol, int markedRow, int markedColumn) {
        var text = new StringBuilder("   ");
        for (int j = 0; j < (grid.length == 0 ? 0 : grid[0].length); j++) {
            text.append(String.format("%2d ", j));
        }
        for (int i = 0; i < grid.length; i++) {
            text.append(String.format("\n%2d ", i));
            for (int j = 0; j < grid[i].length; j++) {
                String cell = symbol.apply(grid[i][j]);
                text.append(i == markedRow && j == markedColumn ? "[" + cell + "]" : String.format("%2s ", cell));
            }
        }
        return text.toString().replaceAll("(?m) +$", "");
    }
}
