package grader.report;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A failure's text for a fixed-width font, in which characters can be marked as wrong. */
record Picture(List<Row> rows) {
    /** As a failure spells it. */
    private static final Pattern COLOUR = Pattern.compile("\\\\e\\[((?:\\d{0,3}[;:]){0,24}\\d{0,3})m");

    record Cell(int character, TextStyle style) {
        /** In columns of a terminal. */
        int width() {
            if (Character.getType(character) == Character.NON_SPACING_MARK) {
                return 0;
            }
            return Character.isEmojiPresentation(character) || Character.isIdeographic(character) ? 2 : 1;
        }
    }

    record Row(List<Cell> cells, BitSet marks) {
        String text() {
            var text = new StringBuilder();
            cells.forEach(cell -> text.appendCodePoint(cell.character()));
            return text.toString();
        }
    }

    /** With its escape sequences left as they are spelt. */
    static Picture spelt(String text) {
        return new Picture(text.lines()
                .map(line -> new Row(cells(line, TextStyle.PLAIN), new BitSet()))
                .toList());
    }

    /** With the colours that its escape sequences ask for. */
    static Picture coloured(String text) {
        var rows = new ArrayList<Row>();
        TextStyle style = TextStyle.PLAIN;
        for (String line : text.lines().toList()) {
            var cells = new ArrayList<Cell>();
            int from = 0;
            for (Matcher sequence = COLOUR.matcher(line); sequence.find(); from = sequence.end()) {
                cells.addAll(cells(line.substring(from, sequence.start()), style));
                style = style.after(sequence.group(1));
            }
            cells.addAll(cells(line.substring(from), style));
            rows.add(new Row(cells, new BitSet()));
        }
        return new Picture(rows);
    }

    private static List<Cell> cells(String text, TextStyle style) {
        return text.codePoints()
                .mapToObj(character -> new Cell(character, style))
                .toList();
    }

    int columns() {
        return rows.stream()
                .mapToInt(row -> row.cells().stream().mapToInt(Cell::width).sum())
                .max()
                .orElse(0);
    }

    boolean hasColours() {
        return rows.stream()
                .flatMap(row -> row.cells().stream())
                .anyMatch(cell -> !cell.style().equals(TextStyle.PLAIN));
    }

    boolean hasMarks() {
        return rows.stream().anyMatch(row -> !row.marks().isEmpty());
    }

    String html() {
        return String.join("\n", rows.stream().map(Picture::html).toList());
    }

    private static String html(Row row) {
        var html = new StringBuilder();
        List<Cell> cells = row.cells();
        for (int at = 0; at < cells.size(); ) {
            TextStyle style = cells.get(at).style();
            boolean marked = row.marks().get(at);
            var run = new StringBuilder();
            while (at < cells.size()
                    && cells.get(at).style().equals(style)
                    && row.marks().get(at) == marked) {
                run.appendCodePoint(cells.get(at++).character());
            }
            String text = Page.escape(run.toString());
            String styled =
                    style.equals(TextStyle.PLAIN) ? text : "<span style=\"" + style.css() + "\">" + text + "</span>";
            html.append(marked ? "<mark>" + styled + "</mark>" : styled);
        }
        return html.toString();
    }
}
