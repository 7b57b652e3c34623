package grader.kit;

import grader.api.Trial;
import grader.machine.Screen;
import grader.text.Ansi;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.function.Consumer;
import java.util.function.Function;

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
        tellsApart(states, Arrays::deepEquals);
    }

    /** @param alike whether two states may print the same text */
    public void tellsApart(List<int[][]> states, BiPredicate<int[][], int[][]> alike) {
        var shownBy = new HashMap<String, int[][]>();
        String first = textOf(states.get(0));
        shownBy.put(first, states.get(0));
        for (int[][] state : states.subList(1, states.size())) {
            String text = textOf(state);
            int[][] twin = shownBy.putIfAbsent(text, state);
            if (twin != null && !alike.test(twin, state)) {
                trial.given(() -> both(twin, state));
                throw text.isEmpty()
                        ? trial.wrong("display.nothing")
                        : trial.wrong("display.same")
                                .showing(text)
                                .hint(text.contains(Screen.SOME_ADDRESS) ? "array-address" : null);
            }
        }
        String again = textOf(states.get(0));
        if (!again.equals(first)) {
            throw trial.wrong("display.unsteady").comparing(first, again);
        }
    }

    /** Puts each of {@code values} in each cell in turn. */
    public void showsEveryCell(int[][] base, int... values) {
        showsCells(base, (i, j) -> true, values);
    }

    /** The same in the four corners only, for a large table. */
    public void showsCorners(int[][] base, int... values) {
        showsCells(base, (i, j) -> (i == 0 || i == base.length - 1) && (j == 0 || j == base[0].length - 1), values);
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
     * Swaps neighbours inside each row, which leaves alone any total shown beside the table, and any colour that runs
     * over from the end of a row. Each swap must change a line that no swap in another row changes.
     *
     * @param base at least four columns, and no two neighbours in a row equal
     */
    public void givesEachRowItsLines(int[][] base) {
        String text = textOf(base);
        String[] lines = Ansi.lines(text);
        var swaps = new ArrayList<Swap>();
        for (int i = 0; i < base.length; i++) {
            for (int j = 1; j < base[i].length - 2; j++) {
                int[][] swapped = Grids.with(base, i, j, base[i][j + 1]);
                swapped[i][j + 1] = base[i][j];
                BitSet changed = differences(lines, Ansi.lines(textOf(swapped)));
                if (changed.isEmpty()) {
                    tellsApart(List.of(base, swapped));
                }
                swaps.add(new Swap(i, changed));
            }
        }
        for (Swap swap : swaps) {
            var own = (BitSet) swap.lines().clone();
            swaps.stream().filter(other -> other.row() != swap.row()).forEach(other -> own.andNot(other.lines()));
            if (own.isEmpty()) {
                trial.given(() -> picture.apply(base));
                boolean oneLine = swaps.stream()
                        .allMatch(other -> other.lines().equals(swap.lines())
                                && other.lines().cardinality() == 1);
                throw trial.wrong("display.rows", swap.row()).showing(text).hint(oneLine ? "rows-on-one-line" : null);
            }
        }
    }

    private record Swap(int row, BitSet lines) {}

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

    private String textOf(int[][] state) {
        trial.given(() -> picture.apply(state));
        show.accept(state);
        return trial.terminal().printed();
    }

    private String both(int[][] one, int[][] other) {
        return picture.apply(one) + "\n" + trial.text("display.and") + "\n" + picture.apply(other);
    }

    private static BitSet differences(String[] before, String[] after) {
        var changed = new BitSet();
        for (int line = 0; line < Math.max(before.length, after.length); line++) {
            changed.set(line, line >= before.length || line >= after.length || !before[line].equals(after[line]));
        }
        return changed;
    }
}
