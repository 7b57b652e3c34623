package grader.kit;

/**
 * Passes one case after another in the same array, as a caller does, so that a method which remembers an answer by the
 * array that it was given is found out.
 *
 * <pre>{@code
 * var array = new Refills();
 * rows.forEach(row -> Answers.expect(trial, sum(row), () -> student.sum(array.holding(row))));
 * }</pre>
 */
public final class Refills {
    private int[] row = {};
    private int[][] table = {{}};

    public int[] holding(int[] values) {
        if (row.length != values.length) {
            row = new int[values.length];
        }
        System.arraycopy(values, 0, row, 0, values.length);
        return row;
    }

    /** @param values one row at least, and all of one length */
    public int[][] holding(int[][] values) {
        int columns = values[0].length;
        if (table.length != values.length || table[0].length != columns) {
            table = new int[values.length][columns];
        }
        for (int i = 0; i < values.length; i++) {
            System.arraycopy(values[i], 0, table[i], 0, columns);
        }
        return table;
    }
}
