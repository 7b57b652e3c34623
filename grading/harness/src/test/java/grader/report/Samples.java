package grader.report;

import grader.results.CompilerMessage;
import grader.results.ExerciseResult;
import grader.results.FailedCheck;
import grader.results.Failure;
import grader.results.GradedSource;
import grader.results.Note;
import grader.results.Outcome;
import grader.results.Points;
import grader.results.QuestionResult;
import grader.results.Scored;
import grader.results.SubmissionResult;
import grader.text.Language;
import java.util.List;
import java.util.stream.Stream;

/** Results of a made-up lab, whose questions are worth 2 points each. */
final class Samples {
    private static final Points WORTH = Points.of(2);

    private Samples() {}

    static ReportContext context(Language language) {
        return new ReportContext(language, 42, "v1", true, List.of());
    }

    static SubmissionResult submission(ExerciseResult... parts) {
        List<ExerciseResult> all = List.of(parts);
        return new SubmissionResult(
                "student",
                Points.sum(all, Scored::points),
                Points.sum(all, Scored::maxPoints),
                all,
                List.of(),
                List.of(),
                List.of());
    }

    static SubmissionResult with(
            SubmissionResult result, List<Note> repairs, List<Note> flags, GradedSource... sources) {
        return new SubmissionResult(
                result.id(), result.points(), result.maxPoints(), result.exercises(), repairs, flags, List.of(sources));
    }

    static ExerciseResult exercise(QuestionResult... parts) {
        return exercise(List.of(), parts);
    }

    static ExerciseResult exercise(List<CompilerMessage> messages, QuestionResult... parts) {
        List<QuestionResult> all = List.of(parts);
        return new ExerciseResult(
                "shapes", "Shapes", Points.sum(all, Scored::points), Points.sum(all, Scored::maxPoints), all, messages);
    }

    static QuestionResult passed(String id, String... standIns) {
        return new QuestionResult(id, WORTH, WORTH, List.of(), List.of(standIns), null, null);
    }

    static QuestionResult failed(String id, Failure failure) {
        return new QuestionResult(
                id,
                Points.ZERO,
                WORTH,
                List.of(new FailedCheck("works", "works on squares", WORTH, failure)),
                List.of(),
                null,
                null);
    }

    /** A plain JUnit test, worth one point. */
    static QuestionResult test(String title, Failure... failure) {
        Points one = Points.of(1);
        return new QuestionResult(
                title.replace(" ", ""),
                failure.length == 0 ? one : Points.ZERO,
                one,
                Stream.of(failure)
                        .map(why -> new FailedCheck("test", title, one, why))
                        .toList(),
                List.of(),
                title,
                null);
    }

    static ExerciseResult testClass(String name, Stream<QuestionResult> tests) {
        List<QuestionResult> all = tests.toList();
        return new ExerciseResult(
                name, name, Points.sum(all, Scored::points), Points.sum(all, Scored::maxPoints), all, List.of());
    }

    static QuestionResult byHand(String id, double points) {
        return new QuestionResult(id, Points.of(points), WORTH, List.of(), List.of(), null, true);
    }

    static QuestionResult unwritten(String id) {
        return failed(id, Failure.of(Outcome.NOT_WRITTEN, "Not written."));
    }

    static Failure wrong() {
        return Failure.of(Outcome.WRONG_ANSWER, "The result is wrong.");
    }
}
