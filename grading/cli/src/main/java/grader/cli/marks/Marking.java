package grader.cli.marks;

import static java.util.Objects.requireNonNull;

import grader.cli.UserError;
import grader.cli.results.Adjustment;
import grader.cli.results.RosterRow;
import grader.cli.store.Twins;
import grader.results.Points;
import grader.results.SubmissionResult;
import grader.text.Messages;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Joins the submissions, the roster and the adjustments. */
final class Marking {
    /** A student whose adjustments are still being collected. */
    private static final class Author {
        final String name;
        final String group;
        final @Nullable SubmissionResult submission;
        final List<Decision> decisions = new ArrayList<>();
        boolean hasPrivateReport;

        Author(String name, String group, @Nullable SubmissionResult submission) {
            this.name = name;
            this.group = group;
            this.submission = submission;
        }
    }

    private final List<SubmissionResult> submissions;
    private final Messages messages;
    private final Part total;
    private final Twins twins;
    private final List<Author> authors = new ArrayList<>();
    private final Map<String, List<Author>> authorsById = new HashMap<>();

    Marking(List<SubmissionResult> submissions, Messages messages) {
        this.submissions = submissions;
        this.messages = messages;
        this.total = Part.totalOf(submissions);
        this.twins = Twins.of(submissions);
    }

    ClassMarks mark(List<RosterRow> roster, List<Adjustment> adjustments) {
        Map<RosterRow, SubmissionResult> matched = Roster.match(roster, submissions, messages);
        roster.forEach(row -> add(new Author(row.student(), row.group(), matched.get(row))));
        List<Author> listed = List.copyOf(authors);
        var unlisted = new ArrayList<String>();
        for (SubmissionResult submission : submissions) {
            if (!authorsById.containsKey(submission.id())) {
                add(new Author(submission.id(), "", submission));
                unlisted.add(submission.id());
            }
        }
        var byName = new NameIndex<>(listed, author -> author.name);
        var bySubmission = new SubmissionNames(submissions);
        for (Adjustment adjustment : adjustments) {
            var decision = Decision.of(adjustment, total, messages);
            targets(adjustment.student(), byName, bySubmission).forEach(author -> author.decisions.add(decision));
        }
        List<Student> students = authors.stream()
                .map(author -> Map.entry(NameIndex.fold(author.name) + ' ' + author.name, author))
                .sorted(Map.Entry.comparingByKey())
                .map(entry -> student(entry.getValue()))
                .toList();
        return new ClassMarks(total, students, roster.isEmpty() ? List.of() : unlisted);
    }

    private void add(Author author) {
        authors.add(author);
        if (author.submission != null) {
            authorsById
                    .computeIfAbsent(author.submission.id(), id -> new ArrayList<>())
                    .add(author);
        }
    }

    private List<Author> targets(String name, NameIndex<Author> byName, SubmissionNames bySubmission) {
        List<Author> named = byName.find(name);
        boolean exactStudent = !named.isEmpty() && named.get(0).name.equals(name);
        if (named.size() == 1 && (exactStudent || !authorsById.containsKey(name))) {
            Author author = named.get(0);
            author.hasPrivateReport =
                    author.submission != null && authorsOf(author.submission).size() > 1;
            return named;
        }
        List<SubmissionResult> found = bySubmission.find(name);
        if (found.size() == 1 && (named.isEmpty() || authorsById.containsKey(name))) {
            return authorsOf(found.get(0));
        }
        List<String> choices = named.isEmpty()
                ? found.stream().map(SubmissionResult::id).toList()
                : named.stream().map(author -> author.name).toList();
        throw new UserError(
                choices.isEmpty()
                        ? messages.get("adjust.nobody", name)
                        : messages.get("adjust.ambiguous", name, choices.get(0), choices.get(1)));
    }

    private List<Author> authorsOf(SubmissionResult submission) {
        return requireNonNull(authorsById.get(submission.id()));
    }

    private Student student(Author author) {
        SubmissionResult submission = author.submission;
        List<Points> points = submission == null
                ? new ArrayList<>(Collections.nCopies(total.all().size(), Points.ZERO))
                : Part.pointsOf(submission);
        author.decisions.sort(Comparator.comparingInt(Decision::rank));
        var notes = new ArrayList<String>();
        author.decisions.forEach(decision -> notes.add(decision.apply(points, total, messages)));

        Status status = notes.isEmpty() ? Status.GRADED : Status.ADJUSTED;
        int known = points.size();
        if (submission == null || !submission.flags().isEmpty()) {
            if (author.decisions.stream().noneMatch(Decision::settlesFlag)) {
                status = submission == null ? Status.ABSENT : Status.FLAGGED;
                known = 0;
            } else if (author.decisions.stream()
                    .anyMatch(one -> one.isSet() && one.part().isTotal())) {
                known = 1;
            }
        }
        String id = submission == null ? "" : submission.id();
        // No submission's id holds a slash, so this names no other report.
        String reportId = author.hasPrivateReport ? id + '/' + author.name : twins.fileId(id);
        return new Student(author.name, author.group, submission, status, points.subList(0, known), notes, reportId);
    }
}
