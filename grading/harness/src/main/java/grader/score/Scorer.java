package grader.score;

import grader.compile.Compilation;
import grader.results.ExerciseResult;
import grader.results.FailedCheck;
import grader.results.Failure;
import grader.results.Note;
import grader.results.Outcome;
import grader.results.Points;
import grader.results.QuestionResult;
import grader.results.Scored;
import grader.results.SubmissionResult;
import grader.rubric.CheckSpec;
import grader.rubric.ExerciseSpec;
import grader.rubric.QuestionSpec;
import grader.rubric.Rubric;
import grader.session.Findings;
import grader.text.Language;
import grader.text.Messages;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Adds up a mark from the rubric. What the findings do not say has passed earns nothing. */
public final class Scorer {
    private final Messages messages;
    private final Findings findings;

    private Scorer(Language language, Findings findings) {
        this.messages = Messages.of(Scorer.class, language);
        this.findings = findings;
    }

    /** The repairs and flags given here come before those of the findings. */
    public static SubmissionResult score(
            String id, Rubric rubric, Language language, Findings findings, List<Note> repairs, List<Note> flags) {
        var scorer = new Scorer(language, findings);
        List<ExerciseResult> exercises =
                rubric.exercises().stream().map(scorer::exercise).toList();
        return new SubmissionResult(
                id,
                Points.sum(exercises, Scored::points),
                rubric.maxPoints(),
                exercises,
                Stream.concat(repairs.stream(), findings.repairs().stream()).toList(),
                Stream.concat(flags.stream(), findings.flags().stream()).toList(),
                findings.sources());
    }

    /** The result of a submission that could not be graded at all. */
    public static SubmissionResult ungraded(
            String id, Rubric rubric, Language language, List<Note> repairs, List<Note> flags) {
        return score(
                id,
                rubric,
                language,
                new Findings(Map.of(), Map.of(), List.of(), List.of(), List.of()),
                repairs,
                flags);
    }

    private ExerciseResult exercise(ExerciseSpec exercise) {
        var questions = new ArrayList<>(
                exercise.questions().stream().map(this::question).toList());
        Compilation file = findings.files().getOrDefault(exercise.id(), new Compilation(notGraded(), List.of()));
        if (exercise.compilationPoints().hundredths() > 0) {
            questions.add(compilation(exercise, file.failure(), Points.sum(questions, Scored::points)));
        }
        return new ExerciseResult(
                exercise.id(),
                exercise.title(messages.language()),
                Points.sum(questions, Scored::points),
                exercise.maxPoints(),
                List.copyOf(questions),
                file.messages());
    }

    private QuestionResult question(QuestionSpec question) {
        var failed = new ArrayList<FailedCheck>();
        var standIns = new LinkedHashSet<String>();
        for (CheckSpec check : question.checks()) {
            Findings.Verdict verdict = findings.checks().get(check.key());
            Failure failure = verdict == null ? notGraded() : verdict.failure();
            if (failure != null) {
                failed.add(new FailedCheck(check.id(), check.title().in(messages.language()), check.points(), failure));
            }
            if (verdict != null) {
                standIns.addAll(verdict.standIns());
            }
        }
        String title = question.title() == null ? null : question.title().in(messages.language());
        if (question.isByHand()) {
            return new QuestionResult(
                    question.id(), Points.ZERO, question.maxPoints(), List.of(), List.of(), title, true);
        }
        return result(question.id(), question.maxPoints(), failed, List.copyOf(standIns), title);
    }

    private QuestionResult compilation(ExerciseSpec exercise, @Nullable Failure found, Points earned) {
        Failure failure = found == null && earned.equals(Points.ZERO)
                ? Failure.of(Outcome.NOT_WRITTEN, messages.get("compilation.waits"))
                : found;
        Points worth = exercise.compilationPoints();
        List<FailedCheck> failed = failure == null
                ? List.of()
                : List.of(new FailedCheck("compilesWithoutWarning", messages.get("compilation"), worth, failure));
        return result(ExerciseSpec.COMPILATION, worth, failed, List.of(), null);
    }

    private static QuestionResult result(
            String id, Points worth, List<FailedCheck> failed, List<String> standIns, @Nullable String title) {
        Points lost = Points.sum(failed, FailedCheck::maxPoints);
        return new QuestionResult(id, worth.minus(lost), worth, List.copyOf(failed), standIns, title, null);
    }

    private Failure notGraded() {
        return Failure.of(Outcome.NOT_GRADED, messages.get("notGraded"));
    }
}
