package grader.kit;

import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.OptionalInt;
import java.util.regex.Pattern;

/**
 * The lines of a display that change with each row. A row may change more lines than its own: a total, a colour that
 * runs on, a neighbour's look. So the only proof of a fault is that some rows have too few lines between them.
 */
final class RowLines {
    /** Moving the cursor to another row starts a line too. The move stays in it, as it may be all that differs. */
    private static final Pattern LINE_START = Pattern.compile("\n|(?=\u001b\\[[0-9;]*[ABEFHdf])");

    private final String[] original;

    /** By set of lines: the rows in which one cell changes exactly those. */
    private final Map<BitSet, BitSet> rowsByLines = new LinkedHashMap<>();

    RowLines(String text) {
        original = split(text);
    }

    /** @param text the display once a cell of that row is changed */
    void add(int row, String text) {
        String[] lines = split(text);
        var changed = new BitSet();
        for (int line = 0; line < Math.max(original.length, lines.length); line++) {
            changed.set(line, line >= original.length || line >= lines.length || !original[line].equals(lines[line]));
        }
        rowsByLines.computeIfAbsent(changed, unseen -> new BitSet()).set(row);
    }

    /** Hall's condition, on each set of lines and on each two of them. */
    OptionalInt rowWithoutALine() {
        for (BitSet one : rowsByLines.keySet()) {
            for (BitSet other : rowsByLines.keySet()) {
                var lines = (BitSet) one.clone();
                lines.or(other);
                BitSet rows = rowsWithin(lines);
                if (rows.cardinality() > lines.cardinality()) {
                    return rows.stream().findFirst();
                }
            }
        }
        return OptionalInt.empty();
    }

    boolean areAllOne() {
        return rowsByLines.size() == 1 && rowsByLines.keySet().iterator().next().cardinality() == 1;
    }

    private BitSet rowsWithin(BitSet lines) {
        var outside = (BitSet) lines.clone();
        outside.flip(0, Math.max(original.length, lines.length()) + 1);
        var rows = new BitSet();
        rowsByLines.forEach((changed, changing) -> {
            if (changed.length() <= outside.length() && !changed.intersects(outside)) {
                rows.or(changing);
            }
        });
        return rows;
    }

    private static String[] split(String text) {
        return text.indexOf('\u001b') < 0 ? text.split("\n", -1) : LINE_START.split(text, -1);
    }
}
