package grader.cli.marking;

import grader.results.ExerciseResult;
import grader.results.FailedCheck;
import grader.results.Location;
import grader.results.Note;
import grader.results.Points;
import grader.results.QuestionResult;
import grader.results.SubmissionResult;
import grader.results.Suspect;
import grader.source.SourceFile;
import grader.text.Visible;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What a marker reads of one submission: its code, and the automatic result in brief. */
record Reading(List<SourceFile> files, List<String> flags, List<Exercise> exercises) {
    private static final int LONGEST_MESSAGE = 200;

    record Exercise(String title, Points points, Points max, List<Failed> failed) {}

    /** A question that lost points, with its first failure. */
    record Failed(String title, String message, @Nullable Location at) {}

    static Reading of(SubmissionResult result, List<SourceFile> files) {
        return new Reading(
                files,
                result.flags().stream().map(Note::text).toList(),
                result.exercises().stream()
                        .filter(exercise -> !exercise.questions().stream().allMatch(QuestionResult::isByHand))
                        .map(Reading::exercise)
                        .toList());
    }

    private static Exercise exercise(ExerciseResult exercise) {
        return new Exercise(
                exercise.title(),
                exercise.points(),
                exercise.maxPoints(),
                exercise.questions().stream()
                        .filter(question -> !question.failedChecks().isEmpty())
                        .map(Reading::failed)
                        .toList());
    }

    private static Failed failed(QuestionResult question) {
        FailedCheck first = question.failedChecks().getFirst();
        Suspect suspect = first.failure().suspect();
        return new Failed(
                Objects.requireNonNullElse(question.title(), question.id()),
                Visible.cut(first.failure().message(), LONGEST_MESSAGE),
                suspect == null ? first.failure().location() : new Location(suspect.file(), suspect.line()));
    }
}
