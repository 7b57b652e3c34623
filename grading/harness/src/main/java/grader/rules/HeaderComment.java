package grader.rules;

import static java.util.stream.Collectors.joining;

import grader.source.Member;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What the comments above a method say, be they Javadoc, Markdown or plain. */
final class HeaderComment {
    private static final Pattern COMMENT = Pattern.compile("(?s)//[^\\n]*+|/\\*.*?\\*/");
    private static final Pattern MARKS = Pattern.compile("^[/*\\s]++|\\*/\\s*+$");

    /** A reminder, a tag that an editor left empty, or code that was put aside. */
    private static final Pattern SAYS_NOTHING = Pattern.compile(
            "(?iU)(TODO|FIXME|XXX)\\b.*|@(param|throws|exception)(\\s+\\S+)?|@\\w+|@(author|version|since)\\b.*"
                    + "|.*[\\w)\\]+-];|.*\\)\\s*\\{|\\P{L}*");

    private HeaderComment() {}

    /** Empty if there is none that says anything. */
    static String of(ClassText source, Member method) {
        String text = source.outline().text();
        String code = source.outline().code();
        int from = method.start();
        while (from > 0 && Character.isWhitespace(code.charAt(from - 1))) {
            from--;
        }
        int lineEnd = text.indexOf('\n', from);
        boolean isOnALaterLine = from > 0 && lineEnd >= 0 && lineEnd < method.start();
        // It may also stand after the annotations.
        int parameters = Math.max(method.start(), code.lastIndexOf('(', method.open() - 1));
        Matcher comments = COMMENT.matcher(text).region(from, parameters);
        return comments.results()
                // One that starts on the line of the previous member is about that member.
                .filter(comment -> !(isOnALaterLine && comment.start() < lineEnd))
                .flatMap(comment -> comment.group().lines())
                .map(line -> MARKS.matcher(line).replaceAll("").strip())
                .filter(line -> !SAYS_NOTHING.matcher(line).matches())
                .collect(joining(" "));
    }
}
