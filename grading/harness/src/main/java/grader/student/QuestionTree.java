package grader.student;

import static org.junit.jupiter.api.DynamicContainer.dynamicContainer;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import grader.results.Points;
import grader.results.SubmissionResult;
import grader.rubric.ExerciseSpec;
import grader.source.SourceFile;
import grader.text.Language;
import grader.text.Messages;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.DynamicNode;

/**
 * The tests that an IDE or a pipeline lists: the score, which grades everything, then each question. A question that
 * is run alone, from an IDE, replays its failing case.
 */
final class QuestionTree {
    private final StudentProject project;
    private final List<SourceFile> files;
    private final Messages messages;
    private boolean scoreHasRun;
    private @Nullable SubmissionResult result;

    QuestionTree(StudentProject project, List<SourceFile> files) {
        this.project = project;
        this.files = files;
        messages = project.messages();
    }

    Stream<DynamicNode> nodes() {
        return Stream.concat(
                Stream.of(Score.test(messages, "score", this::score)),
                project.rubric().exercises().stream().map(this::node));
    }

    private DynamicNode node(ExerciseSpec exercise) {
        return dynamicContainer(
                exercise.title(messages.language()),
                exercise.questions().stream()
                        .map(question -> dynamicTest(question.id(), () -> tell(exercise.id(), question.id()))));
    }

    private void score() {
        scoreHasRun = true;
        SubmissionResult graded = project.grade(files, project.exercises());
        result = graded;
        new ReportFiles(project.folder(), messages).show(graded, files, project.context());
        if (!graded.isFull()) {
            Language language = messages.language();
            throw Verdicts.failed(messages.get(
                    "belowFull",
                    graded.points().format(language),
                    graded.maxPoints().format(language)));
        }
    }

    private void tell(String exercise, String question) {
        SubmissionResult graded = scoreHasRun ? result : replay(exercise, question);
        if (graded == null) {
            Assumptions.abort();
            return;
        }
        graded.exercises().stream()
                .filter(candidate -> candidate.id().equals(exercise))
                .flatMap(found -> found.questions().stream())
                .filter(candidate -> candidate.id().equals(question))
                .forEach(Verdicts::tell);
    }

    private SubmissionResult replay(String exercise, String question) {
        SubmissionResult graded = project.replay(files, exercise + '/' + question);
        new ReportFiles(project.folder(), messages)
                .show(graded, files, project.context().withUnseenPoints(Points.ZERO));
        return graded;
    }
}
