package grader.cli.marks;

import static java.util.stream.Collectors.joining;

import grader.cli.options.UserError;
import grader.cli.results.Adjustment;
import grader.results.Points;
import grader.text.Messages;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads the instructor's late penalties, appeals and marks for flagged uploads. */
final class AdjustmentSheet {
    private static final Sheet.Column EXERCISE = new Sheet.Column("exercise", "exercice");
    private static final Sheet.Column QUESTION = new Sheet.Column("question");
    private static final Sheet.Column LAB_POINTS = new Sheet.Column("points", "new points", "nouveaux points");
    /** Under these headings, people write a mark out of 20 as readily as the lab's points. */
    private static final Sheet.Column MARK = new Sheet.Column("note", "nouvelle note", "mark", "new mark", "grade");

    private static final Sheet.Column CHANGE =
            new Sheet.Column("change", "delta", "changement", "variation", "écart", "ajustement");
    private static final Sheet.Column REASON = new Sheet.Column("reason", "motif", "raison", "comment", "commentaire");
    private static final String OUT_OF = "(?:/|sur|out of) ?([1-9]\\d{0,3}(?:\\.\\d{1,2})?)";
    private static final Pattern SCALE_IN_HEADING = Pattern.compile(" ?\\(?" + OUT_OF + "\\)?$");
    private static final Pattern NUMBER = Pattern.compile(
            "'?([-+]?) ?(\\d{1,6}(?:\\.\\d{0,2}0*)?|\\.\\d{1,2}0*) ?(?:(%)|pts?|points?|" + OUT_OF + ")?");

    private final Sheet sheet;
    private final Part total;
    private final Messages messages;
    private final StudentColumn student;
    private final int exercise;
    private final int question;
    private final int reason;
    private final int points;
    private final int change;
    private final boolean mayBeOutOfTwenty;

    private AdjustmentSheet(Sheet sheet, Part total, Messages messages) {
        this.sheet = sheet;
        this.total = total;
        this.messages = messages;
        student = StudentColumn.in(sheet);
        exercise = sheet.find(EXERCISE);
        question = sheet.find(QUESTION);
        reason = sheet.find(REASON);
        List<String> unscaled = sheet.header().stream()
                .map(heading -> SCALE_IN_HEADING.matcher(plain(heading)).replaceFirst(""))
                .toList();
        points = LAB_POINTS.or(MARK).in(unscaled);
        change = CHANGE.in(unscaled);
        mayBeOutOfTwenty = LAB_POINTS.in(unscaled) < 0 && sheet.rows().stream().noneMatch(this::exceedsTwenty);
    }

    static List<AdjustFile.Row<Adjustment>> parse(Path file, String text, Part total, Messages messages) {
        String noHeader = messages.get("adjust.header", file);
        var reader = new AdjustmentSheet(
                Sheet.parse(file, text, messages, noHeader, StudentColumn.HEADING, REASON), total, messages);
        if (reader.points < 0 && reader.change < 0) {
            throw new UserError(noHeader);
        }
        if (reader.points >= 0 && reader.question < 0 && reader.exercise < 0) {
            reader.refuseOtherColumns();
        }
        return reader.sheet.rows().stream().map(reader::read).toList();
    }

    private AdjustFile.Row<Adjustment> read(Sheet.Row row) {
        Function<String, UserError> error = key ->
                new UserError(messages.get(key, sheet.file(), row.number(), row.text(points) + row.text(change)));
        if (student.text(row).isEmpty()) {
            throw error.apply("sheet.noStudent");
        }
        if (row.text(points).isEmpty() == row.text(change).isEmpty()) {
            throw error.apply("adjust.oneValue");
        }
        if (row.text(reason).isEmpty()) {
            throw error.apply("adjust.noReason");
        }
        int column = row.text(points).isEmpty() ? change : points;
        Matcher number = NUMBER.matcher(plain(row.text(column)));
        if (!number.matches()) {
            throw error.apply("adjust.number");
        }
        boolean isChange = column == change || !number.group(1).isEmpty();
        boolean percent = number.group(3) != null;
        if (percent && !isChange) {
            throw error.apply("adjust.number");
        }
        var typed = new Adjustment(
                student.text(row),
                Stream.of(row.text(exercise), row.text(question))
                        .filter(text -> !text.isEmpty())
                        .collect(joining("/")),
                percent ? Adjustment.Kind.PERCENT : isChange ? Adjustment.Kind.ADD : Adjustment.Kind.SET,
                Points.of(new BigDecimal(number.group(1) + number.group(2))),
                row.text(reason));
        var located = new AdjustFile.Row<>(sheet.file(), row.number(), typed);
        // An empty shard knows no rubric; the merge checks its rows.
        return total.parts().isEmpty() || percent
                ? located
                : new AdjustFile.Row<>(
                        sheet.file(),
                        row.number(),
                        located.explain(messages, () -> onLabScale(typed, column, scaleOf(number, column))));
    }

    private Optional<Points> scaleOf(Matcher number, int column) {
        Matcher heading = SCALE_IN_HEADING.matcher(plain(sheet.header().get(column)));
        return Optional.ofNullable(number.group(4))
                .or(() -> heading.find() ? Optional.of(heading.group(1)) : Optional.empty())
                .map(scale -> Points.of(new BigDecimal(scale)));
    }

    private Adjustment onLabScale(Adjustment typed, int column, Optional<Points> scale) {
        Part part = Decision.partOf(typed, total, messages);
        Points value = typed.value();
        if (scale.isPresent()) {
            // A heading such as "points /100" describes the total, and need not hold for a row about one part.
            if (!part.isTotal() && !scale.get().equals(part.max())) {
                throw new UserError(
                        messages.get("adjust.partScale", part.key(), format(part.max()), format(scale.get())));
            }
            value = value.scaled(scale.get(), part.max());
        } else if (column == points
                && mayBeOutOfTwenty
                && !part.isQuestion()
                && !part.max().equals(ClassMarks.TWENTY)
                && !value.equals(Points.ZERO)) {
            throw new UserError(messages.get(
                    "adjust.whichScale", format(value), sheet.header().get(column), format(part.max())));
        }
        var scaled = new Adjustment(typed.student(), typed.question(), typed.kind(), value, typed.reason());
        return Decision.of(scaled, total, messages).adjustment();
    }

    private boolean exceedsTwenty(Sheet.Row row) {
        Matcher number = NUMBER.matcher(plain(row.text(points)));
        return number.matches()
                && number.group(3) == null
                && number.group(4) == null
                && new BigDecimal(number.group(2)).compareTo(ClassMarks.TWENTY.decimal()) > 0;
    }

    /** Were one of them the question under another heading, that question's points would become the whole mark. */
    private void refuseOtherColumns() {
        List<Integer> known = List.of(student.firstName(), student.name(), points, change, reason);
        for (int i = 0; i < sheet.header().size(); i++) {
            int column = i;
            if (!known.contains(column)
                    && sheet.rows().stream().anyMatch(row -> !row.text(column).isEmpty())) {
                throw new UserError(messages.get(
                        "adjust.otherColumn", sheet.file(), sheet.header().get(column)));
            }
        }
    }

    private String format(Points value) {
        return value.format(messages.language());
    }

    private static String plain(String text) {
        return NameIndex.tidy(text)
                .replace(',', '.')
                .replace('−', '-')
                .replace('–', '-')
                .toLowerCase(Locale.ROOT);
    }
}
