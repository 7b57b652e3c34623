package grader.cli.marks;

import static java.util.stream.Collectors.joining;

import grader.cli.UserError;
import grader.cli.results.Adjustment;
import grader.results.Points;
import grader.text.Language;
import grader.text.Messages;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads the instructor's late penalties, appeals and marks for flagged uploads. */
public final class Adjustments {
    private static final Sheet.Column EXERCISE = new Sheet.Column("exercise", "exercice");
    private static final Sheet.Column QUESTION = new Sheet.Column("question");
    private static final Sheet.Column POINTS =
            new Sheet.Column("points", "new points", "nouveaux points", "note", "nouvelle note", "mark");
    private static final Sheet.Column CHANGE =
            new Sheet.Column("change", "delta", "changement", "variation", "écart", "ajustement");
    private static final Sheet.Column REASON = new Sheet.Column("reason", "motif", "raison", "comment", "commentaire");
    private static final Pattern NUMBER =
            Pattern.compile("'?([-+]?) ?(\\d{1,6}(?:\\.\\d{0,2}0*)?|\\.\\d{1,2}0*) ?(%|pts?|points?)?");

    private Adjustments() {}

    public static List<Adjustment> read(Path file, Language language) {
        Messages messages = Messages.of(Adjustments.class, language);
        String noHeader = messages.get("adjust.header", file);
        Sheet sheet = Sheet.read(file, language, noHeader, StudentColumn.HEADING, REASON);
        StudentColumn student = StudentColumn.in(sheet);
        int exercise = sheet.find(EXERCISE);
        int question = sheet.find(QUESTION);
        int points = sheet.find(POINTS);
        int change = sheet.find(CHANGE);
        int reason = sheet.find(REASON);
        if (points < 0 && change < 0) {
            throw new UserError(noHeader);
        }
        if (points >= 0 && question < 0 && exercise < 0) {
            refuseOtherColumns(sheet, messages, student.firstName(), student.name(), points, change, reason);
        }
        var adjustments = new ArrayList<Adjustment>();
        for (Sheet.Row row : sheet.rows()) {
            Function<String, UserError> error =
                    key -> new UserError(messages.get(key, file, row.number(), row.text(points) + row.text(change)));
            boolean isChange = row.text(points).isEmpty();
            if (student.text(row).isEmpty()) {
                throw error.apply("sheet.noStudent");
            }
            if (isChange == row.text(change).isEmpty()) {
                throw error.apply("adjust.oneValue");
            }
            if (row.text(reason).isEmpty()) {
                throw error.apply("adjust.noReason");
            }
            Matcher number = NUMBER.matcher(plainNumber(row.text(isChange ? change : points)));
            if (!number.matches()) {
                throw error.apply("adjust.number");
            }
            boolean percent = "%".equals(number.group(3));
            isChange |= !number.group(1).isEmpty();
            if (percent && !isChange) {
                throw error.apply("adjust.number");
            }
            String target = Stream.of(row.text(exercise), row.text(question))
                    .filter(text -> !text.isEmpty())
                    .collect(joining("/"));
            adjustments.add(new Adjustment(
                    student.text(row),
                    target,
                    percent ? Adjustment.Kind.PERCENT : isChange ? Adjustment.Kind.ADD : Adjustment.Kind.SET,
                    Points.of(new BigDecimal(number.group(1) + number.group(2))),
                    row.text(reason)));
        }
        return adjustments;
    }

    /** Were one of them the question under another heading, that question's points would become the whole mark. */
    private static void refuseOtherColumns(Sheet sheet, Messages messages, Integer... known) {
        for (int i = 0; i < sheet.header().size(); i++) {
            int column = i;
            if (!List.of(known).contains(column)
                    && sheet.rows().stream().anyMatch(row -> !row.text(column).isEmpty())) {
                throw new UserError(messages.get(
                        "adjust.otherColumn", sheet.file(), sheet.header().get(column)));
            }
        }
    }

    private static String plainNumber(String text) {
        return text.replace(',', '.').replace('−', '-').replace('–', '-').toLowerCase(Locale.ROOT);
    }
}
