package grader.cli.marks;

import grader.cli.results.HandMark;
import grader.source.SourceFile;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Where a comment belongs in the sources as they are now: a resubmission may have moved its line, or its file.
 *
 * @param codeChanged whether its line is gone, or has moved and reads like another; the place is then a guess
 */
public record CommentPlace(String file, int line, boolean codeChanged) {
    public static CommentPlace of(HandMark.Comment comment, List<SourceFile> sources) {
        String name = new SourceFile(comment.file(), "").name();
        Optional<SourceFile> source = sources.stream()
                .filter(one -> one.name().equals(name))
                .max(Comparator.comparing(one -> one.path().equals(comment.file())));
        if (source.isEmpty()) {
            return new CommentPlace(comment.file(), comment.line(), comment.line() > 0);
        }
        List<String> lines = source.get().text().lines().toList();
        String code = NameIndex.tidy(comment.code());
        if (comment.line() <= lines.size()
                && NameIndex.tidy(lines.get(comment.line() - 1)).equals(code)) {
            return new CommentPlace(source.get().path(), comment.line(), false);
        }
        List<Integer> alike = IntStream.rangeClosed(1, lines.size())
                .filter(number -> NameIndex.tidy(lines.get(number - 1)).equals(code))
                .boxed()
                .toList();
        int line = alike.stream()
                .min(Comparator.comparing(number -> Math.abs(number - comment.line())))
                .orElse(Math.min(comment.line(), Math.max(1, lines.size())));
        return new CommentPlace(source.get().path(), line, alike.size() != 1);
    }
}
