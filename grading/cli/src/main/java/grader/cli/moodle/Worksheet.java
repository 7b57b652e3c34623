package grader.cli.moodle;

import grader.cli.UserError;
import grader.cli.marks.Sheet;
import grader.results.Points;
import grader.text.Messages;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVPrinter;

/** Moodle's offline grading worksheet, in French or in English. */
final class Worksheet {
    private static final Sheet.Column IDENTIFIER = new Sheet.Column("Identifier", "Identifiant");
    private static final Sheet.Column NAME = new Sheet.Column("Full name", "Nom complet");
    private static final Sheet.Column GROUP = new Sheet.Column("Group", "Groupe");
    private static final Sheet.Column GRADE = new Sheet.Column("Grade", "Note");
    private static final Sheet.Column MAX = new Sheet.Column("Maximum Grade", "Note maximale");
    private static final Sheet.Column FEEDBACK = new Sheet.Column("Feedback comments", "Feedback par commentaires");
    private static final List<Sheet.Column> ALIASES = List.of(
            new Sheet.Column("Email address", "Adresse de courriel"),
            new Sheet.Column("ID number", "Numéro d'identification"));
    private static final Pattern PARTICIPANT = Pattern.compile("(?i)Participant ?(\\d+)");
    private static final Pattern NUMBER = Pattern.compile("\\d{1,6}([.,]\\d{1,2}0*)?");

    private final Sheet sheet;
    private final int grade;
    private final int feedback;
    private final List<Participant> participants = new ArrayList<>();

    private Worksheet(Sheet sheet) {
        this.sheet = sheet;
        this.grade = sheet.find(GRADE);
        this.feedback = sheet.find(FEEDBACK);
    }

    static Worksheet read(Path file, Messages messages) {
        Sheet sheet = Sheet.read(file, messages.language(), messages.get("noHeader", file), IDENTIFIER, GRADE);
        int max = sheet.find(MAX);
        if (max < 0) {
            throw new UserError(messages.get("noMax", file));
        }
        int identifier = sheet.find(IDENTIFIER);
        int name = sheet.find(NAME);
        int group = sheet.find(GROUP);
        List<Integer> aliases = ALIASES.stream().map(sheet::find).toList();
        var worksheet = new Worksheet(sheet);
        var numbers = new HashSet<String>();
        for (Sheet.Row row : sheet.rows()) {
            Matcher id = PARTICIPANT.matcher(row.text(identifier));
            if (!id.matches()) {
                throw new UserError(messages.get("badIdentifier", file, row.number(), row.text(identifier)));
            }
            if (!numbers.add(id.group(1))) {
                throw new UserError(messages.get("twice", file, row.number(), row.text(identifier)));
            }
            Points most = number(row.text(max));
            if (most.hundredths() <= 0) {
                throw new UserError(messages.get("badMax", file, row.number(), row.text(max)));
            }
            worksheet.participants.add(new Participant(
                    row,
                    id.group(1),
                    row.text(name),
                    aliases.stream().map(row::text).toList(),
                    row.text(group),
                    most));
        }
        return worksheet;
    }

    /** Negative if it is none. */
    private static Points number(String text) {
        return NUMBER.matcher(text).matches() ? Points.of(new BigDecimal(text.replace(',', '.'))) : new Points(-1);
    }

    List<Participant> participants() {
        return participants;
    }

    String gradeOf(Participant participant) {
        return participant.row().text(grade);
    }

    boolean hasOtherGrade(Participant participant, Points mark) {
        String earlier = gradeOf(participant);
        return !earlier.isEmpty() && !earlier.equals("-") && !number(earlier).equals(mark);
    }

    /** As Moodle's upload form expects by default: UTF-8 and commas. A decimal point is read in any language. */
    void write(Map<String, Feedback> byNumber, OutputStream file) throws IOException {
        var writer = new OutputStreamWriter(file, StandardCharsets.UTF_8);
        writer.write(Sheet.BYTE_ORDER_MARK);
        var csv = new CSVPrinter(writer, CSVFormat.RFC4180);
        csv.printRecord(sheet.header());
        for (Participant participant : participants) {
            List<String> cells = cells(participant.row());
            Feedback given = byNumber.get(participant.number());
            if (given != null) {
                given.grade().ifPresent(mark -> cells.set(grade, mark.decimal().toPlainString()));
                if (feedback >= 0) {
                    cells.set(feedback, given.addedTo(cells.get(feedback)));
                }
            }
            csv.printRecord(cells);
        }
        csv.flush();
    }

    /** What Moodle reads back stays as it is; the other cells must not be formulas. */
    private List<String> cells(Sheet.Row row) {
        var cells = new ArrayList<String>();
        for (int i = 0; i < sheet.header().size(); i++) {
            String cell = i < row.cells().size() ? row.cells().get(i) : "";
            cells.add(i == grade || i == feedback ? cell : Sheet.asText(cell));
        }
        return cells;
    }
}
