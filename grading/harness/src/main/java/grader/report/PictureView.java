package grader.report;

import grader.results.Failure;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One of a failure's pictures on the student's page.
 *
 * @param grid whether its rows must stay whole: on a narrow screen it shrinks, where a text wraps
 */
record PictureView(String kind, String label, int columns, boolean grid, boolean terminal, String html) {
    /** More columns than this would be too small to read on a phone. */
    private static final int WIDEST_GRID = 66;

    static List<PictureView> allOf(Failure failure, Phrases words) {
        Picture expected = coloured(failure.expected());
        Picture actual = coloured(failure.actual());
        if (expected != null && actual != null) {
            if (expected.equals(actual)) {
                // They differ, if at all, by a sequence that changes no character's colour.
                expected = Picture.spelt(Objects.toString(failure.expected()));
                actual = Picture.spelt(Objects.toString(failure.actual()));
            }
            Differences.mark(failure, expected, actual);
        }
        var views = new ArrayList<PictureView>();
        add(views, "input", coloured(failure.input()), words);
        add(views, "expected", expected, words);
        add(views, "actual", actual, words);
        add(
                views,
                "printed",
                Objects.equals(failure.printed(), failure.actual()) ? null : coloured(failure.printed()),
                words);
        return views;
    }

    private static @Nullable Picture coloured(@Nullable String text) {
        return text == null ? null : Picture.coloured(text);
    }

    private static void add(List<PictureView> views, String kind, @Nullable Picture picture, Phrases words) {
        if (picture != null) {
            views.add(new PictureView(
                    kind,
                    words.get(kind),
                    picture.columns(),
                    picture.rows().size() > 1 && picture.columns() <= WIDEST_GRID,
                    picture.hasColours(),
                    picture.rows().isEmpty() ? Page.escape(words.get("nothing")) : picture.html()));
        }
    }
}
