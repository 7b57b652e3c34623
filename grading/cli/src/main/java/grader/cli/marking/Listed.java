package grader.cli.marking;

import static java.util.Objects.requireNonNull;

import grader.cli.marks.CommentPlace;
import grader.cli.marks.Student;
import grader.cli.results.HandMark;
import grader.cli.results.Results;
import grader.results.Points;
import grader.results.SubmissionResult;
import grader.source.SourceFile;
import grader.text.Fingerprint;
import grader.text.Visible;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A submission in the marking page's list.
 *
 * @param alias stands for the names when they are hidden
 * @param earlierWork a browser may still hold marks for it
 * @param marks those that the run has been given
 */
record Listed(
        String id,
        List<String> names,
        String group,
        String alias,
        String work,
        Set<String> earlierWork,
        List<Given> marks) {
    private static final int ALIAS_DIGITS = 6;

    /**
     * @param comments each at the line where its code now is
     * @param outdated whether the work has changed since
     */
    record Given(
            String marker,
            String question,
            String work,
            long revision,
            @Nullable Points points,
            List<HandMark.Comment> comments,
            boolean outdated,
            boolean overruled) {}

    static Listed of(
            List<Student> authors,
            Results results,
            Set<String> earlierWork,
            List<HandMark> marks,
            List<SourceFile> files) {
        SubmissionResult result = requireNonNull(authors.getFirst().submission());
        return new Listed(
                result.id(),
                authors.stream()
                        .map(author -> Visible.line(author.personalName()))
                        .toList(),
                authors.getFirst().group(),
                Fingerprint.of(results.seed() + result.id()).substring(0, ALIAS_DIGITS),
                results.workOf(result),
                earlierWork,
                marks.stream()
                        .map(mark -> new Given(
                                mark.marker(),
                                mark.question(),
                                mark.work(),
                                mark.revision(),
                                mark.points(),
                                mark.comments().stream()
                                        .map(comment -> moved(comment, files))
                                        .toList(),
                                !results.isCurrent(mark.work(), result),
                                mark.isOverruled()))
                        .toList());
    }

    private static HandMark.Comment moved(HandMark.Comment comment, List<SourceFile> files) {
        CommentPlace place = CommentPlace.of(comment, files);
        return new HandMark.Comment(place.file(), place.line(), comment.code(), comment.text(), comment.points());
    }
}
