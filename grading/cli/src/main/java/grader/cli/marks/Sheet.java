package grader.cli.marks;

import grader.cli.options.UserError;
import grader.text.Language;
import grader.text.Messages;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/** A CSV file as a spreadsheet saves it: any encoding and separator, a title above the header, empty rows. */
public record Sheet(Path file, List<String> header, List<Row> rows) {
    /** Without it, Excel does not read a file as UTF-8. */
    public static final char BYTE_ORDER_MARK = '\uFEFF';

    private static final Pattern FORMULA = Pattern.compile("\\s*[-=+@].+", Pattern.DOTALL);
    private static final int MAX_TITLE_ROWS = 50;
    private static final String SEPARATORS = ",;\t|";

    /** A column, by the headings that it may have. Case, accents and punctuation do not count. */
    public record Column(List<String> headings) {
        public Column(String... headings) {
            this(Stream.of(headings).map(NameIndex::fold).toList());
        }

        Column or(Column other) {
            return new Column(
                    Stream.concat(headings.stream(), other.headings.stream()).toList());
        }

        /** The earlier headings win, so that "student" is preferred to "name". */
        int in(List<String> header) {
            List<String> folded = header.stream().map(NameIndex::fold).toList();
            return headings.stream()
                    .mapToInt(folded::indexOf)
                    .filter(index -> index >= 0)
                    .findFirst()
                    .orElse(-1);
        }
    }

    /** @param number as a spreadsheet shows it */
    public record Row(long number, List<String> cells) {
        /** Without surrounding spaces; empty if there is no such cell. */
        public String text(int column) {
            return column < 0 || column >= cells.size() ? "" : NameIndex.tidy(cells.get(column));
        }

        private boolean isBlankFrom(int column) {
            return IntStream.range(column, cells.size()).allMatch(i -> text(i).isEmpty());
        }
    }

    /**
     * @param required the columns by which the header is recognised
     * @param noHeader the error when no row has them all
     */
    public static Sheet read(Path file, Language language, String noHeader, Column... required) {
        Messages messages = Messages.of(Sheet.class, language);
        return parse(file, UserFile.text(file, messages), messages, noHeader, required);
    }

    static Sheet parse(Path file, String text, Messages messages, String noHeader, Column... required) {
        for (char separator : SEPARATORS.toCharArray()) {
            var rows = new ArrayList<Row>();
            boolean whole = split(text, separator, rows);
            for (int i = 0; i < Math.min(rows.size(), MAX_TITLE_ROWS); i++) {
                List<String> cells = rows.get(i).cells();
                if (Stream.of(required).allMatch(column -> column.in(cells) >= 0)) {
                    if (!whole) {
                        throw new UserError(messages.get(
                                "sheet.quote", file, rows.get(rows.size() - 1).number() + 1));
                    }
                    return under(rows.get(i), rows.subList(i + 1, rows.size()), file, messages);
                }
            }
        }
        throw new UserError(noHeader);
    }

    /** A cell that a spreadsheet shows, and does not compute. */
    public static String asText(String cell) {
        return FORMULA.matcher(cell).matches() ? '\'' + cell : cell;
    }

    /** The index of a column, or -1. */
    public int find(Column column) {
        return column.in(header);
    }

    private static Sheet under(Row header, List<Row> rows, Path file, Messages messages) {
        int width = header.cells().size();
        while (header.text(width - 1).isEmpty()) {
            width--;
        }
        for (Row row : rows) {
            if (!row.isBlankFrom(width)) {
                throw new UserError(messages.get("sheet.wide", file, row.number()));
            }
        }
        return new Sheet(
                file,
                header.cells().subList(0, width),
                rows.stream().filter(row -> !row.cells().equals(header.cells())).toList());
    }

    /** Adds the rows that are not blank; false if it stopped at a quote that never closes. */
    private static boolean split(String text, char separator, List<Row> rows) {
        CSVFormat format = CSVFormat.EXCEL
                .builder()
                .setDelimiter(separator)
                .setIgnoreSurroundingSpaces(true)
                .setLenientEof(false)
                .get();
        try (CSVParser parser = CSVParser.parse(text, format)) {
            for (CSVRecord record : parser) {
                var row = new Row(record.getRecordNumber(), record.toList());
                if (!row.isBlankFrom(0)) {
                    rows.add(row);
                }
            }
            return true;
        } catch (IOException | UncheckedIOException unclosedQuote) {
            return false;
        }
    }
}
