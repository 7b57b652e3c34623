package grader.cli.marks;

import grader.cli.options.UserError;
import grader.cli.results.RosterRow;
import grader.results.SubmissionResult;
import grader.text.Language;
import grader.text.Messages;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Who wrote each submission, and in which group they are. */
public final class Roster {
    private static final Sheet.Column SUBMISSION =
            new Sheet.Column("submission", "rendu", "dépôt", "soumission", "repository", "repo", "folder", "dossier");
    private static final Sheet.Column GROUP = new Sheet.Column("group", "groupe");

    private Roster() {}

    public static List<RosterRow> read(Path file, Language language) {
        Messages messages = Messages.of(Roster.class, language);
        String text = UserFile.legible(file, UserFile.text(file, messages), messages);
        Sheet sheet = Sheet.parse(file, text, messages, messages.get("roster.header", file), StudentColumn.HEADING);
        int submission = sheet.find(SUBMISSION);
        StudentColumn student = StudentColumn.in(sheet);
        int group = sheet.find(GROUP);
        var rows = new LinkedHashMap<String, RosterRow>();
        for (Sheet.Row cells : sheet.rows()) {
            var row = new RosterRow(cells.text(submission), student.text(cells), cells.text(group));
            if (row.student().isEmpty()) {
                throw new UserError(messages.get("sheet.noStudent", file, cells.number()));
            }
            RosterRow earlier = rows.putIfAbsent(row.student(), row);
            if (earlier != null && !earlier.equals(row)) {
                throw new UserError(messages.get("roster.twice", file, cells.number(), row.student()));
            }
        }
        return List.copyOf(rows.values());
    }

    /** The submission of each row that has one. A row that names none takes the submission of its student's name. */
    static Map<RosterRow, SubmissionResult> match(
            List<RosterRow> rows, List<SubmissionResult> submissions, Messages messages) {
        var matched = new HashMap<RosterRow, SubmissionResult>();
        var names = new SubmissionNames<>(submissions, SubmissionResult::id);
        for (RosterRow row : rows) {
            if (!row.submission().isEmpty()) {
                List<SubmissionResult> found = names.find(row.submission());
                if (found.isEmpty()) {
                    throw new UserError(messages.get("roster.nobody", row.student(), row.submission()));
                }
                if (found.size() > 1) {
                    throw ambiguous(row, found.get(0), found.get(1), messages);
                }
                matched.put(row, found.get(0));
            }
        }
        Set<String> taken = matched.values().stream().map(SubmissionResult::id).collect(Collectors.toSet());
        var students = new NameIndex<>(rows, RosterRow::student);
        for (SubmissionResult submission : submissions) {
            if (!rows.isEmpty() && !taken.contains(submission.id())) {
                List<RosterRow> found = students.find(submission.id());
                found = found.isEmpty() ? students.find(MoodleId.nameIn(submission.id())) : found;
                if (found.size() == 1 && found.get(0).submission().isEmpty()) {
                    SubmissionResult other = matched.put(found.get(0), submission);
                    if (other != null) {
                        throw ambiguous(found.get(0), other, submission, messages);
                    }
                }
            }
        }
        return matched;
    }

    private static UserError ambiguous(RosterRow row, SubmissionResult one, SubmissionResult other, Messages messages) {
        return new UserError(messages.get("roster.ambiguous", row.student(), one.id(), other.id()));
    }
}
