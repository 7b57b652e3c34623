package grader.cli.publish;

import grader.report.ConsoleText;
import java.util.List;

/** Aligned columns for a terminal: a label, then numbers. */
public final class TextTable {
    private TextTable() {}

    /** @param rows of one length, each starting with words of ours */
    public static void write(ConsoleText console, List<List<String>> rows) {
        int[] widths = new int[rows.get(0).size()];
        for (List<String> row : rows) {
            for (int i = 0; i < widths.length; i++) {
                widths[i] = Math.max(widths[i], row.get(i).length());
            }
        }
        for (List<String> row : rows) {
            var line = new StringBuilder(ConsoleText.padRight(row.get(0), widths[0]));
            for (int i = 1; i < widths.length; i++) {
                line.append(ConsoleText.padLeft(row.get(i), widths[i] + 2));
            }
            console.line(line.toString());
        }
    }
}
