package grader.cli.marks;

import static java.util.stream.Collectors.joining;

import grader.cli.results.HandMark;
import grader.cli.results.Results;
import grader.report.LineComment;
import grader.results.ExerciseResult;
import grader.results.Points;
import grader.results.QuestionResult;
import grader.results.Scored;
import grader.results.SubmissionResult;
import grader.source.SourceFile;
import grader.text.Language;
import grader.text.Messages;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What the markers gave one submission.
 *
 * @param points by question id, for the work as it is now
 * @param earlier by question id, those given to work that has since changed
 * @param missing the questions that have no points for the work as it is now
 * @param notes a sentence for each question that has comments on the whole submission
 */
public record GivenByHand(
        Map<String, Points> points,
        Map<String, Points> earlier,
        List<Part> missing,
        List<HandMark.Comment> lineComments,
        List<String> notes) {
    static final GivenByHand NOTHING = new GivenByHand(Map.of(), Map.of(), List.of(), List.of(), List.of());

    /** Marks for a question that this run leaves out are passed over. */
    static GivenByHand of(
            SubmissionResult submission,
            List<HandMark> marks,
            List<Part> questions,
            Results results,
            Messages messages) {
        var given = new GivenByHand(
                new HashMap<>(), new HashMap<>(), new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
        for (Part question : questions) {
            var comments = new ArrayList<HandMark.Comment>();
            for (HandMark mark : marks) {
                if (mark.question().equals(question.label()) && !mark.isOverruled()) {
                    comments.addAll(mark.comments());
                    Points points = mark.points();
                    if (points != null && points.compareTo(question.max()) <= 0) {
                        (results.isCurrent(mark.work(), submission) ? given.points : given.earlier)
                                .put(question.label(), points);
                    }
                }
            }
            given.add(question, comments.stream().distinct().toList(), messages);
        }
        return given;
    }

    /** Without it there is nothing for a marker to read. */
    public static boolean hasGradedWork(@Nullable SubmissionResult submission) {
        return submission != null
                && (submission.flags().isEmpty() || !submission.sources().isEmpty());
    }

    private void add(Part question, List<HandMark.Comment> comments, Messages messages) {
        if (!points.containsKey(question.label())) {
            missing.add(question);
        }
        comments.stream().filter(comment -> comment.line() > 0).forEach(lineComments::add);
        String general = comments.stream()
                .filter(comment -> comment.line() == 0)
                .map(comment -> text(comment, messages.language()))
                .collect(joining(" | "));
        if (!general.isEmpty()) {
            notes.add(messages.get("note.byHand", question.title(), general));
        }
    }

    /** The automatic result, with these points added. */
    public SubmissionResult fillIn(SubmissionResult result) {
        if (points.isEmpty()) {
            return result;
        }
        List<ExerciseResult> exercises =
                result.exercises().stream().map(this::fillIn).toList();
        return new SubmissionResult(
                result.id(),
                Points.sum(exercises, Scored::points),
                result.maxPoints(),
                exercises,
                result.repairs(),
                result.flags(),
                result.sources());
    }

    private ExerciseResult fillIn(ExerciseResult exercise) {
        List<QuestionResult> questions = exercise.questions().stream()
                .map(question -> question.isByHand()
                        ? new QuestionResult(
                                question.id(),
                                points.getOrDefault(question.id(), Points.ZERO),
                                question.maxPoints(),
                                List.of(),
                                List.of(),
                                question.title(),
                                true)
                        : question)
                .toList();
        return new ExerciseResult(
                exercise.id(),
                exercise.title(),
                Points.sum(questions, Scored::points),
                exercise.maxPoints(),
                questions,
                exercise.compilerMessages());
    }

    /** Each at the line where its code now is. */
    public List<LineComment> comments(List<SourceFile> sources, Language language) {
        return lineComments.stream()
                .map(comment -> {
                    CommentPlace place = CommentPlace.of(comment, sources);
                    return new LineComment(place.file(), place.line(), text(comment, language), place.codeChanged());
                })
                .toList();
    }

    String whyMissing(Part question, Messages messages) {
        Points before = earlier.get(question.label());
        return before == null
                ? messages.get("await.hand", question.title())
                : messages.get("await.handAgain", question.title(), before.format(messages.language()));
    }

    private static String text(HandMark.Comment comment, Language language) {
        Points change = comment.points();
        return change == null || change.equals(Points.ZERO)
                ? comment.text()
                : comment.text() + " (" + (change.hundredths() > 0 ? "+" : "") + change.format(language) + ')';
    }
}
