package grader.cli.marks;

import grader.cli.marks.AdjustFile.Row;
import grader.cli.options.UserError;
import grader.cli.results.Adjustment;
import grader.cli.results.HandMark;
import grader.cli.results.Results;
import grader.results.SubmissionResult;
import grader.text.Language;
import grader.text.Messages;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Brings the files given to {@code --adjust}, and the names given to {@code --confirm}, into a class's results. */
public final class Amendment {
    private final Results results;
    private final Messages messages;
    private final Part total;
    private final Authors authors;
    private final HandMarkPool handMarks;
    private final List<String> notices = new ArrayList<>();
    private List<Adjustment> adjustments;

    /** @param results of a whole class, with the roster to use and the decisions so far */
    public Amendment(Results results, Language language) {
        this.results = results;
        this.messages = Messages.of(Amendment.class, language);
        this.total = Part.totalOf(results.submissions());
        this.authors = new Authors(results, messages);
        this.handMarks = new HandMarkPool(results, messages);
        this.adjustments = results.adjustments().stream()
                .map(one -> one.madeFor() == null ? one.tiedTo(tie(one, authors.of(one))) : one)
                .toList();
    }

    /** @throws UserError if one is about an exercise or a question that this rubric does not have */
    public static void requireQuestions(List<Adjustment> adjustments, Part total, Language language) {
        Messages messages = Messages.of(Amendment.class, language);
        adjustments.forEach(adjustment -> Decision.of(adjustment, total, messages));
    }

    /**
     * Adjustments replace the earlier ones. Points given by hand add to the earlier ones, whichever file they are in.
     *
     * @param superseded the earlier work of each submission, by id
     * @param overrule whether, where markers disagree, the last file wins
     */
    public Amendment take(List<AdjustFile> files, Map<String, Set<String>> superseded, boolean overrule) {
        var rows = new ArrayList<Row<Adjustment>>();
        boolean replaces = false;
        for (AdjustFile file : files) {
            switch (file) {
                case AdjustFile.OfHandMarks marks -> handMarks.addSaved(marks, superseded);
                case AdjustFile.OfAdjustments sheet -> {
                    List<Row<Adjustment>> others = takeHandMarks(sheet);
                    rows.addAll(others);
                    if (sheet.rows().isEmpty() || !others.isEmpty()) {
                        replaces = true;
                    } else if (!adjustments.isEmpty()) {
                        notices.add(messages.get("notice.onlyByHand", sheet.path()));
                    }
                }
            }
        }
        handMarks.settle(overrule);
        if (replaces) {
            replace(combine(rows));
        }
        return this;
    }

    /** Makes what was decided for these students' earlier work hold for their present one. */
    public Amendment confirm(List<String> names) {
        for (String name : names) {
            Authors.Target target = authors.named(name);
            List<Adjustment> before = adjustments;
            adjustments = before.stream().map(one -> confirmed(one, target)).toList();
            SubmissionResult submission = target.submission();
            boolean byHand = submission != null && handMarks.confirm(submission);
            if (!byHand && before.equals(adjustments)) {
                notices.add(messages.get("notice.nothingToConfirm", name));
            }
        }
        return this;
    }

    public Results results() {
        return results.with(results.roster(), adjustments).withHandMarks(handMarks.all());
    }

    /** What the instructor may not expect, a sentence each. */
    public List<String> notices() {
        return notices;
    }

    private Adjustment confirmed(Adjustment adjustment, Authors.Target confirmed) {
        Authors.Target target = authors.of(adjustment);
        boolean concerned = target.authors().stream().anyMatch(confirmed.authors()::contains);
        return concerned && authors.isOutdated(Decision.of(adjustment, total, messages), target)
                ? adjustment.tiedTo(tie(adjustment, target))
                : adjustment;
    }

    /** Returns the other rows, tied. */
    private List<Row<Adjustment>> takeHandMarks(AdjustFile.OfAdjustments sheet) {
        Map<Adjustment, Adjustment> unchanged = new HashMap<>();
        adjustments.forEach(earlier -> unchanged.putIfAbsent(earlier.tiedTo(null), earlier));
        var others = new ArrayList<Row<Adjustment>>();
        for (Row<Adjustment> row : sheet.rows()) {
            Adjustment adjustment = unchanged.getOrDefault(row.value(), row.value());
            Decision decision = row.explain(messages, () -> Decision.of(adjustment, total, messages));
            Authors.Target target = row.explain(messages, () -> authors.of(adjustment));
            SubmissionResult work = target.submission();
            if (adjustment.madeFor() == null
                    && work != null
                    && GivenByHand.hasGradedWork(work)
                    && decision.fillsQuestionByHand()) {
                handMarks.add(new Row<>(row.file(), row.number(), handMark(row, decision.part(), work)));
            } else {
                Adjustment tied =
                        adjustment.madeFor() == null ? adjustment.tiedTo(newTie(adjustment, target)) : adjustment;
                others.add(new Row<>(row.file(), row.number(), tied));
            }
        }
        return others;
    }

    private Adjustment.Tie tie(Adjustment adjustment, Authors.Target target) {
        return authors.tieTo(target, Decision.partOf(adjustment, total, messages));
    }

    /** A row in which only the name was spelt anew is still about the work that it was made for. */
    private Adjustment.Tie newTie(Adjustment adjustment, Authors.Target target) {
        Adjustment.Tie tie = tie(adjustment, target);
        for (Adjustment earlier : adjustments) {
            Adjustment.Tie earlierTie = earlier.madeFor();
            if (earlierTie != null
                    && !tie.submission().isEmpty()
                    && earlierTie.submission().equals(tie.submission())
                    && withoutName(earlier).equals(withoutName(adjustment))) {
                return new Adjustment.Tie(tie.student(), tie.submission(), earlierTie.work(), earlierTie.outOf());
            }
        }
        return tie;
    }

    private static List<Object> withoutName(Adjustment adjustment) {
        return List.of(adjustment.question(), adjustment.kind(), adjustment.value(), adjustment.reason());
    }

    /** Two assistants may well give their files one name, so the folder counts too. */
    private HandMark handMark(Row<Adjustment> row, Part question, SubmissionResult work) {
        Path path = row.file().toAbsolutePath().normalize();
        String marker = path.subpath(Math.max(0, path.getNameCount() - 2), path.getNameCount())
                .toString()
                .replace('\\', '/');
        var reason = new HandMark.Comment("", 0, "", row.value().reason(), null);
        return new HandMark(
                marker,
                work.id(),
                question.label(),
                results.workOf(work),
                0,
                row.value().value(),
                List.of(reason),
                null,
                null);
    }

    /** What two files both say counts once; new points on which they differ are an error. */
    private List<Adjustment> combine(List<Row<Adjustment>> rows) {
        var combined = new ArrayList<Adjustment>();
        var said = new HashMap<List<Object>, Row<Adjustment>>();
        var setting = new HashMap<List<Object>, Row<Adjustment>>();
        for (Row<Adjustment> row : rows) {
            Decision decision = Decision.of(row.value(), total, messages);
            List<String> names = authors.of(row.value()).authors().stream()
                    .map(Authors.Author::name)
                    .toList();
            int part = decision.part().index();
            for (String name : decision.isSet() ? names : List.<String>of()) {
                Row<Adjustment> other = setting.put(List.of(name, part), row);
                if (other != null
                        && !other.file().equals(row.file())
                        && !other.value().value().equals(row.value().value())) {
                    throw new UserError(
                            messages.get("adjust.conflict", name, other.place(messages), row.place(messages)));
                }
            }
            Row<Adjustment> first = said.putIfAbsent(
                    List.of(
                            names,
                            part,
                            row.value().kind(),
                            row.value().value(),
                            row.value().reason()),
                    row);
            if (first == null || first.file().equals(row.file())) {
                combined.add(row.value());
            }
        }
        return combined;
    }

    private void replace(List<Adjustment> newAdjustments) {
        Set<Adjustment> kept = Set.copyOf(newAdjustments);
        List<Adjustment> dropped =
                adjustments.stream().filter(one -> !kept.contains(one)).toList();
        if (!dropped.isEmpty()) {
            notices.add(messages.get(
                    "notice.dropped",
                    dropped.size(),
                    dropped.stream().map(Adjustment::student).distinct().collect(Collectors.joining(", "))));
        }
        adjustments = newAdjustments;
    }
}
