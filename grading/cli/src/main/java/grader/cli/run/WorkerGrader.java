package grader.cli.run;

import grader.cli.intake.Submission;
import grader.cli.worker.Answer;
import grader.results.Note;
import grader.results.Outcome;
import grader.results.SubmissionResult;
import grader.rubric.Rubric;
import grader.score.Scorer;
import grader.session.Findings;
import grader.session.Settings;
import grader.source.SourceFile;
import grader.text.Language;
import grader.text.Messages;
import grader.text.Visible;
import java.io.PrintWriter;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.Stream;

/** Has a worker grade one submission, and returns its points or the flags that say why it has none. */
final class WorkerGrader {
    private static final String OUR_FAULT = "grader-fault";
    private static final int SHOWN_LINES = 40;

    private final Rubric rubric;
    private final Settings settings;
    private final BiFunction<List<SourceFile>, Settings, Answer> workers;
    private final PrintWriter errors;

    WorkerGrader(
            Rubric rubric,
            Settings settings,
            BiFunction<List<SourceFile>, Settings, Answer> workers,
            PrintWriter errors) {
        this.rubric = rubric;
        this.settings = settings;
        this.workers = workers;
        this.errors = errors;
    }

    static boolean failedOn(SubmissionResult result) {
        return result.flags().stream().anyMatch(flag -> flag.id().equals(OUR_FAULT));
    }

    SubmissionResult grade(Submission submission) {
        if (submission.files().isEmpty()) {
            return ungraded(submission, List.of());
        }
        return switch (workers.apply(submission.files(), settings)) {
            case Answer.Failed failed -> fault(submission, failed.detail());
            case Answer.Graded graded -> {
                SubmissionResult result = score(submission, graded.findings());
                yield result.flags().isEmpty() && lacksVerdict(result)
                        ? fault(submission, "A check has no verdict")
                        : result;
            }
        };
    }

    private SubmissionResult score(Submission submission, Findings findings) {
        Language language = settings.language();
        Submission.Notes notes = submission.notes(language);
        SubmissionResult flagged = Scorer.score(
                submission.id(), rubric, language, findings, notes.repairs(), join(notes.flags(), notes.unread()));
        return flagged.isFull() && !notes.unread().isEmpty()
                ? Scorer.score(
                        submission.id(),
                        rubric,
                        language,
                        findings,
                        join(notes.repairs(), notes.unread()),
                        notes.flags())
                : flagged;
    }

    private static boolean lacksVerdict(SubmissionResult result) {
        return result.exercises().stream()
                .flatMap(exercise -> exercise.questions().stream())
                .flatMap(question -> question.failedChecks().stream())
                .anyMatch(check -> check.failure().outcome() == Outcome.NOT_GRADED);
    }

    private SubmissionResult fault(Submission submission, String detail) {
        Messages messages = Messages.of(WorkerGrader.class, settings.language());
        var report = new StringBuilder("grade: " + Visible.line(messages.get("fault.detail", submission.id())));
        detail.lines()
                .limit(SHOWN_LINES)
                .forEach(line -> report.append(System.lineSeparator())
                        .append("  | ")
                        .append(Visible.line(Visible.cut(line.strip(), 300))));
        errors.println(report);
        return ungraded(submission, List.of(new Note(OUR_FAULT, messages.get(OUR_FAULT))));
    }

    private SubmissionResult ungraded(Submission submission, List<Note> moreFlags) {
        Submission.Notes notes = submission.notes(settings.language());
        return Scorer.ungraded(
                submission.id(),
                rubric,
                settings.language(),
                notes.repairs(),
                join(moreFlags, join(notes.flags(), notes.unread())));
    }

    private static List<Note> join(List<Note> first, List<Note> second) {
        return Stream.concat(first.stream(), second.stream()).toList();
    }
}
