package grader.kit;

import grader.api.Trial;
import grader.machine.Screen;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.BiFunction;
import java.util.function.BiPredicate;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Grades a method that shows a table, whatever its layout: the same state prints the same text, states that differ
 * print different texts, and each row has its own lines.
 *
 * <pre>{@code
 * new Display(trial, Boards::draw, student::show).showsEveryCell(board, EMPTY, CROSS, NOUGHT);
 * }</pre>
 */
public final class Display {
    private final Trial trial;
    private final Function<int[][], String> picture;
    private final Consumer<int[][]> show;
    private final Refills shown = new Refills();

    /**
     * @param picture draws a state for a report
     * @param show has the student's method print it
     */
    public Display(Trial trial, Function<int[][], String> picture, Consumer<int[][]> show) {
        this.trial = trial;
        this.picture = picture;
        this.show = show;
    }

    public void tellsApart(List<int[][]> states) {
        tellsApart(states, Arrays::deepEquals, this::whyMerged);
    }

    /** @param alike whether two states may print the same text */
    public void tellsApart(List<int[][]> states, BiPredicate<int[][], int[][]> alike) {
        tellsApart(states, alike, (_, _) -> null);
    }

    private void tellsApart(
            List<int[][]> states,
            BiPredicate<int[][], int[][]> alike,
            BiFunction<int[][], int[][], @Nullable String> why) {
        var shownBy = new HashMap<String, int[][]>();
        String first = textOf(states.getFirst());
        shownBy.put(first, states.getFirst());
        for (int[][] state : states.subList(1, states.size())) {
            String text = textOf(state);
            int[][] twin = shownBy.putIfAbsent(text, state);
            if (twin != null && !alike.test(twin, state)) {
                String hint = text.contains(Screen.SOME_ADDRESS) ? "array-address" : why.apply(twin, state);
                trial.given(() -> both(twin, state));
                throw text.isEmpty()
                        ? trial.wrong("display.nothing")
                        : trial.wrong("display.same").showing(text).hint(hint);
            }
        }
        verifySteady(states.getFirst(), first);
    }

    /** Shows a state before and after other calls, which must leave nothing behind. */
    public void staysTheSame(int[][] state, Runnable between) {
        String first = textOf(state);
        between.run();
        verifySteady(state, first);
    }

    /**
     * Looks at a large table in a few calls. Where a cell always adds the same characters, marking many cells adds as
     * many times these, and only if each is shown. The rows of the patterns tried, and their columns, all differ.
     *
     * @param rows no fewer than the columns, and at most their square
     * @return false if this proves nothing, as for some layouts: the cells must then be changed one by one
     */
    public boolean provesEveryCellShown(int rows, int columns, int background, int mark) {
        int[][] blank = Grids.filled(rows, columns, background);
        int[][] lastMarked = Grids.with(blank, rows - 1, columns - 1, mark);
        Ink none = Ink.of(textOf(blank));
        Ink one = Ink.of(textOf(lastMarked)).minus(none);
        if (one.all() == 0) {
            tellsApart(List.of(blank, lastMarked));
            return false;
        }
        int steps = columns + 1;
        return Stream.<BiPredicate<Integer, Integer>>of(
                        (i, j) -> j < i % steps, (i, j) -> j >= i % steps, (i, j) -> j < i / steps)
                .limit(rows > steps ? 3 : 2)
                .map(marked -> Grids.of(rows, columns, (i, j) -> marked.test(i, j) ? mark : background))
                .allMatch(state -> Ink.of(textOf(state)).minus(none).isTimes(Grids.count(state, mark), one));
    }

    /** Every way to fill a small table with {@code values}. */
    public void tellsApartEveryTable(int rows, int columns, int... values) {
        tellsApart(IntStream.range(0, Math.powExact(values.length, rows * columns))
                .mapToObj(number -> Grids.of(
                        rows,
                        columns,
                        (i, j) -> values[number / Math.powExact(values.length, i * columns + j) % values.length]))
                .toList());
    }

    /** Puts each of {@code values} in each cell in turn. */
    public void showsEveryCell(int[][] base, int... values) {
        showsCells(base, (i, j) -> true, values);
    }

    /** The same in far fewer cells, for a large table: the corners, and a cell of each row and of each column. */
    public void showsEachRowAndColumn(int[][] base, int... values) {
        int rows = base.length;
        int columns = base[0].length;
        int side = Math.min(rows, columns);
        showsCells(
                base,
                (i, j) -> (i - j) % side == 0 || ((i == 0 || i == rows - 1) && (j == 0 || j == columns - 1)),
                values);
    }

    /** @param why the message for two states that print different texts */
    public void showsAlike(int[][] one, int[][] other, String why) {
        String first = textOf(one);
        String second = textOf(other);
        if (!first.equals(second)) {
            trial.given(() -> both(one, other));
            throw trial.wrong(why).comparing(first, second);
        }
    }

    /**
     * Changes the first and the last cell of each row in turn, and sees which lines change.
     *
     * @param base at least two columns, and no two neighbours in a row equal
     */
    public void givesEachRowItsLines(int[][] base) {
        String text = textOf(base);
        var lines = new RowLines(text);
        for (int i = 0; i < base.length; i++) {
            int last = base[i].length - 1;
            for (int[][] changed :
                    List.of(Grids.with(base, i, 0, base[i][1]), Grids.with(base, i, last, base[i][last - 1]))) {
                String other = textOf(changed);
                if (other.equals(text)) {
                    tellsApart(List.of(base, changed));
                }
                lines.add(i, other);
            }
        }
        OptionalInt crowded = lines.rowWithoutALine();
        if (crowded.isPresent()) {
            trial.given(() -> picture.apply(base));
            throw trial.wrong("display.rows", crowded.getAsInt())
                    .showing(text)
                    .hint(lines.areAllOne() ? "rows-on-one-line" : "line-break-misplaced");
        }
    }

    private void showsCells(int[][] base, BiPredicate<Integer, Integer> chosen, int[] values) {
        var states = new ArrayList<>(List.<int[][]>of(base));
        for (int i = 0; i < base.length; i++) {
            for (int j = 0; j < base[i].length; j++) {
                for (int value : values) {
                    if (value != base[i][j] && chosen.test(i, j)) {
                        states.add(Grids.with(base, i, j, value));
                    }
                }
            }
        }
        tellsApart(states);
    }

    private void verifySteady(int[][] state, String first) {
        String again = textOf(state);
        if (!again.equals(first)) {
            throw trial.wrong("display.unsteady").comparing(first, again).hint("display-unsteady");
        }
    }

    /** The hint for two states that print the same text, if simpler tables show why. */
    private @Nullable String whyMerged(int[][] one, int[][] other) {
        int rows = one.length;
        int columns = one[0].length;
        int[] changed = IntStream.range(0, rows * columns)
                .filter(cell -> one[cell / columns][cell % columns] != other[cell / columns][cell % columns])
                .toArray();
        int row = changed[0] / columns;
        int column = changed[0] % columns;
        int old = one[row][column];
        int value = other[row][column];
        if (changed.length > 1) {
            return Arrays.equals(sorted(one), sorted(other)) ? "places-not-shown" : null;
        }
        String plain = textOf(Grids.filled(rows, columns, old));
        if (plain.equals(textOf(Grids.filled(rows, columns, value)))) {
            return plain.isEmpty() ? null : "values-alike";
        }
        if (plain.equals(textOf(Grids.of(rows, columns, (i, _) -> i == row ? value : old)))) {
            return "row-not-shown";
        }
        return plain.equals(textOf(Grids.of(rows, columns, (_, j) -> j == column ? value : old)))
                ? "column-not-shown"
                : "cell-hidden-at-times";
    }

    private static int[] sorted(int[][] state) {
        return Arrays.stream(state).flatMapToInt(Arrays::stream).sorted().toArray();
    }

    private String textOf(int[][] state) {
        trial.given(() -> picture.apply(state));
        show.accept(shown.holding(state));
        return trial.terminal().printed();
    }

    private String both(int[][] one, int[][] other) {
        return picture.apply(one) + "\n" + trial.text("display.and") + "\n" + picture.apply(other);
    }
}
