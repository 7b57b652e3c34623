package grader.session;

import static java.util.stream.Collectors.joining;

import grader.results.Failure;
import grader.text.Ansi;
import grader.text.Visible;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Bounds what a report shows of an input or an output. */
final class Pictures {
    static final int MAX_CALLS = 11;

    private static final int FIRST_LINES = 12;
    private static final int LAST_LINES = 28;
    private static final int MAX_WIDTH = 200;

    /** Colours take no room on a screen, but many characters. */
    private static final int MAX_WIDTH_WITH_COLOURS = 2_000;

    private static final int CONTEXT = 60;
    private static final String GAP = "[...]";

    private Pictures() {}

    static @Nullable String bounded(@Nullable String picture) {
        if (picture == null) {
            return null;
        }
        var lines = new ArrayList<>(List.of(picture.split("\n", picture.isBlank() ? -1 : 0)));
        if (lines.size() > FIRST_LINES + LAST_LINES + 1) {
            lines.subList(FIRST_LINES, lines.size() - LAST_LINES).clear();
            lines.add(FIRST_LINES, GAP);
        }
        return lines.stream()
                .map(line -> Visible.line(Visible.cut(
                        line, Ansi.remove(line).length() <= MAX_WIDTH ? MAX_WIDTH_WITH_COLOURS : MAX_WIDTH)))
                .collect(joining("\n"));
    }

    /** Two values that differ never look alike: what is cut away is what comes long before their first difference. */
    static Failure comparing(Failure failure, @Nullable String expected, @Nullable String actual) {
        if (expected == null
                || actual == null
                || expected.equals(actual)
                || !Objects.equals(bounded(expected), bounded(actual))) {
            return failure.comparing(bounded(expected), bounded(actual));
        }
        int difference = Arrays.mismatch(expected.toCharArray(), actual.toCharArray());
        return failure.comparing(around(expected, difference), around(actual, difference));
    }

    private static String around(String text, int offset) {
        int from = Math.max(0, offset - CONTEXT);
        int to = Math.min(text.length(), offset + CONTEXT);
        return (from > 0 ? GAP : "") + Visible.line(text.substring(from, to)) + (to < text.length() ? GAP : "");
    }
}
