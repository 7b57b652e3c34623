package grader.session;

import static java.util.stream.Collectors.joining;

import grader.text.Visible;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Bounds what a report shows of an input or an output. */
final class Pictures {
    static final int MAX_CALLS = 11;
    private static final int FIRST_LINES = 12;
    private static final int LAST_LINES = 28;
    private static final int MAX_WIDTH = 200;

    private Pictures() {}

    static @Nullable String bounded(@Nullable String picture) {
        if (picture == null) {
            return null;
        }
        var lines = new ArrayList<>(List.of(picture.split("\n")));
        if (lines.size() > FIRST_LINES + LAST_LINES + 1) {
            lines.subList(FIRST_LINES, lines.size() - LAST_LINES).clear();
            lines.add(FIRST_LINES, "[...]");
        }
        return lines.stream()
                .map(line -> Visible.line(Visible.cut(line, MAX_WIDTH)))
                .collect(joining("\n"));
    }
}
