package grader.cli.moodle;

import grader.cli.marks.NameIndex;
import grader.cli.marks.Sheet;
import grader.cli.options.UserError;
import grader.results.Points;
import grader.text.Language;
import grader.text.Messages;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Moodle's offline grading worksheet, in French or in English. */
final class Worksheet {
    private static final Pattern IDENTIFIER = Pattern.compile("(?i)Participant ?(\\d+)");
    /** Under blind marking, a manager sees the name in brackets. */
    private static final Pattern BLIND_NAME = Pattern.compile("(?i)Participant \\d+ ?(?:\\((.*)\\))?");

    private static final Pattern NUMBER = Pattern.compile("\\d{1,6}([.,]\\d{1,20})?");
    private static final Pattern NO = Pattern.compile("(?i)non?");

    private final Map<Field, Integer> columns = new EnumMap<>(Field.class);
    private final List<Participant> participants = new ArrayList<>();
    private final Language language;

    private Worksheet(Sheet sheet) {
        for (Field field : Field.values()) {
            columns.put(field, sheet.find(field.column()));
        }
        String heading = sheet.header().get(column(Field.IDENTIFIER));
        language = NameIndex.same(heading, Field.IDENTIFIER.heading(Language.FR)) ? Language.FR : Language.EN;
    }

    static Worksheet read(Path file, Messages messages) {
        Sheet sheet = Sheet.read(
                file,
                messages.language(),
                messages.get("noHeader", file),
                Field.IDENTIFIER.column(),
                Field.GRADE.column());
        var worksheet = new Worksheet(sheet);
        if (!worksheet.has(Field.MAX)) {
            throw new UserError(messages.get("noMax", file));
        }
        var numbers = new HashSet<String>();
        for (Sheet.Row row : sheet.rows()) {
            Participant participant = worksheet.participant(row, file, messages);
            if (!numbers.add(participant.number())) {
                throw new UserError(messages.get("twice", file, row.number(), worksheet.text(row, Field.IDENTIFIER)));
            }
            worksheet.participants.add(participant);
        }
        return worksheet;
    }

    private Participant participant(Sheet.Row row, Path file, Messages messages) {
        Matcher identifier = IDENTIFIER.matcher(text(row, Field.IDENTIFIER));
        if (!identifier.matches()) {
            throw new UserError(messages.get("badIdentifier", file, row.number(), text(row, Field.IDENTIFIER)));
        }
        Points max = number(text(row, Field.MAX))
                .filter(points -> points.hundredths() > 0)
                .orElseThrow(() -> new UserError(messages.get("badMax", file, row.number(), text(row, Field.MAX))));
        Matcher blind = BLIND_NAME.matcher(text(row, Field.NAME));
        return new Participant(
                row,
                identifier.group(1),
                blind.matches() ? blind.replaceFirst("$1") : text(row, Field.NAME),
                List.of(text(row, Field.EMAIL), text(row, Field.ID_NUMBER)),
                text(row, Field.GROUP),
                max);
    }

    private static Optional<Points> number(String text) {
        return NUMBER.matcher(text).matches()
                ? Optional.of(Points.of(new BigDecimal(text.replace(',', '.'))))
                : Optional.empty();
    }

    List<Participant> participants() {
        return participants;
    }

    /** That of the teacher who downloaded it. */
    Language language() {
        return language;
    }

    boolean has(Field field) {
        return column(field) >= 0;
    }

    /** Empty if there is no such column. */
    String text(Participant participant, Field field) {
        return text(participant.row(), field);
    }

    private String text(Sheet.Row row, Field field) {
        return row.text(column(field));
    }

    private int column(Field field) {
        return columns.getOrDefault(field, -1);
    }

    boolean groupsSubmit() {
        return has(Field.GROUP);
    }

    /** Whether the identities are still hidden, and with them the grades. */
    boolean isBlind() {
        return !has(Field.NAME)
                || participants.stream()
                        .anyMatch(
                                one -> BLIND_NAME.matcher(text(one, Field.NAME)).matches());
    }

    /** Locked or overridden in the gradebook. */
    boolean isLocked(Participant participant) {
        return NO.matcher(text(participant, Field.CHANGEABLE)).matches();
    }

    Optional<Points> gradeOf(Participant participant) {
        return number(text(participant, Field.GRADE));
    }
}
