package grader.cli.moodle;

import grader.cli.marks.Sheet;
import grader.results.Points;
import grader.text.Language;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.nio.charset.StandardCharsets;
import java.time.LocalDateTime;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.format.DateTimeParseException;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVPrinter;

/**
 * A worksheet to upload. It holds only the rows that get something, and few columns: Moodle stores every comment that
 * it is sent, and refuses the whole file over a backslash in a student's online text.
 */
record GradeFile(Worksheet worksheet, List<Feedback> rows, boolean withComments) {
    /** Moodle skips a 0 without a word. It stores this, and shows it as 0. */
    private static final String ZERO = "0.00001";

    private static final DateTimeFormatter FRENCH_DATE = new DateTimeFormatterBuilder()
            .parseCaseInsensitive()
            .appendPattern("EEEE d MMMM uuuu[,] H:mm")
            .toFormatter(Locale.FRENCH);
    private static final DateTimeFormatter NEUTRAL_DATE = DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm", Locale.ROOT);

    /** As the upload form expects by default: UTF-8 and commas. */
    void write(OutputStream file) throws IOException {
        List<Field> fields = Stream.of(Field.values()).filter(this::holds).toList();
        var writer = new OutputStreamWriter(file, StandardCharsets.UTF_8);
        writer.write(Sheet.BYTE_ORDER_MARK);
        var csv = new CSVPrinter(writer, CSVFormat.RFC4180);
        csv.printRecord(fields.stream().map(field -> field.heading(worksheet.language())));
        for (Feedback row : rows) {
            csv.printRecord(fields.stream().map(field -> cell(row, field)));
        }
        csv.flush();
    }

    private boolean holds(Field field) {
        return switch (field) {
            case IDENTIFIER, GRADE, MAX, MODIFIED -> true;
            case NAME, GROUP -> worksheet.has(field);
            case COMMENT -> withComments;
            case EMAIL, ID_NUMBER, CHANGEABLE -> false;
        };
    }

    private String cell(Feedback row, Field field) {
        String downloaded = worksheet.text(row.participant(), field).replace("\\", "");
        return switch (field) {
            // Moodle cuts off as many characters as its own prefix has, whatever they are.
            case IDENTIFIER ->
                (worksheet.language() == Language.FR ? "Participant" : "Participant ")
                        + row.participant().number();
            case GRADE -> row.grade().map(GradeFile::grade).orElse("");
            case MODIFIED -> readable(downloaded);
            case COMMENT -> row.comment();
            default -> Sheet.asText(downloaded);
        };
    }

    /** A decimal point is read in any language. */
    private static String grade(Points points) {
        return points.equals(Points.ZERO) ? ZERO : points.decimal().toPlainString();
    }

    /** Moodle cannot read its own French dates, and would skip those rows as changed since the download. */
    private static String readable(String date) {
        try {
            return NEUTRAL_DATE.format(LocalDateTime.parse(date, FRENCH_DATE));
        } catch (DateTimeParseException _) {
            return Sheet.asText(date);
        }
    }
}
