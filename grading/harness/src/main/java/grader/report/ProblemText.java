package grader.report;

import grader.results.Failure;
import grader.results.Location;
import grader.results.Suspect;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One problem in full, as labelled rows behind a gutter. */
final class ProblemText {
    private static final int LABEL_WIDTH = 10;
    private static final int MAX_PICTURE_LINES = 40;
    private static final int PICTURE_WIDTH = ConsoleText.WIDTH - gutter("").length();
    private static final String CUT = "...";

    private final ConsoleText console;
    private final Phrases words;
    private final SourceLines code;

    ProblemText(ConsoleText console, Phrases words, SourceLines code) {
        this.console = console;
        this.words = words;
        this.code = code;
    }

    static String summary(Problem problem, Phrases words) {
        String stake = words.points(problem.atStake());
        String exercise = problem.exercise().title();
        String cause = problem.failure().fixFirst();
        String summary = problem.coversAllOf(problem.exercise())
                ? words.get("problem.file", exercise, stake)
                : words.get("problem", Phrases.name(problem.first().question()), exercise, stake);
        return cause == null ? summary : words.get("problem.after", summary, cause);
    }

    void write(int rank, Problem problem) {
        Failure failure = problem.failure();
        console.wrap(rank + ". ", "   | ", summary(problem, words));
        if (problem.first().namesItsCheck()) {
            sentence("check", problem.first().check().title());
        }
        sentence("message", failure.message());
        if (failure.location() != null) {
            place("where", failure.location());
        }
        picture("input", failure.input());
        comparison(failure);
        picture("printed", Objects.equals(failure.printed(), failure.actual()) ? null : failure.printed());
        Suspect suspect = failure.suspect();
        if (suspect != null) {
            place("suspect", new Location(suspect.file(), suspect.line()));
            console.wrap(gutter(""), gutter(""), suspect.reason());
        }
        if (!words.alsoCosts(problem).isEmpty()) {
            sentence("alsoCosts", words.alsoCosts(problem));
        }
        problem.losses().stream()
                .map(loss -> loss.failure().hint())
                .filter(Objects::nonNull)
                .findFirst()
                .ifPresent(hint -> sentence("hint", hint.text()));
        console.line(gutter(words.get("replay")) + words.replayCommand(problem));
    }

    private void sentence(String label, String text) {
        console.wrap(gutter(words.get(label)), gutter(""), text);
    }

    private void place(String label, Location location) {
        sentence(label, words.location(location));
        code.at(location).ifPresent(line -> console.line(gutter("") + "    " + line));
    }

    private void picture(String label, @Nullable String text) {
        if (text != null) {
            draw(label, Picture.spelt(text), 0, false);
        }
    }

    /** Carets stand under what is wrong, or else under what is missing. */
    private void comparison(Failure failure) {
        String expected = failure.expected();
        String actual = failure.actual();
        if (expected == null || actual == null) {
            picture("expected", expected);
            picture("actual", actual);
            return;
        }
        Picture wanted = Picture.spelt(expected);
        Picture got = Picture.spelt(actual);
        Differences.mark(failure, wanted, got);
        int firstWrong = firstMark(got).or(() -> firstMark(wanted)).orElse(0);
        boolean oneLongLine = wanted.rows().size() == 1
                && got.rows().size() == 1
                && Math.max(wanted.columns(), got.columns()) > PICTURE_WIDTH;
        int from = oneLongLine ? Math.max(0, firstWrong - PICTURE_WIDTH / 2) : 0;
        draw("expected", wanted, from, !got.hasMarks());
        draw("actual", got, from, true);
    }

    private static Optional<Integer> firstMark(Picture picture) {
        return picture.rows().stream()
                .flatMap(row -> row.marks().stream().boxed())
                .findFirst();
    }

    /** @param from the first column shown: a terminal that wraps a long line would put the carets out of place */
    private void draw(String label, Picture picture, int from, boolean withCarets) {
        var lines = new ArrayList<String>();
        for (Picture.Row row : picture.rows()) {
            String text = row.text();
            int skipped = Math.min(from, row.cells().size());
            lines.add((from > 0 ? CUT : "") + text.substring(text.offsetByCodePoints(0, skipped)));
            if (withCarets && !row.marks().isEmpty()) {
                var carets = new StringBuilder(from > 0 ? " ".repeat(CUT.length()) : "");
                for (int at = from; at < Math.min(row.marks().length(), from + PICTURE_WIDTH - CUT.length()); at++) {
                    carets.repeat(
                            row.marks().get(at) ? '^' : ' ', row.cells().get(at).width());
                }
                lines.add(carets.toString());
            }
        }
        List<String> shown = lines.isEmpty() ? List.of(words.get("nothing")) : shortened(lines);
        for (int i = 0; i < shown.size(); i++) {
            console.line(gutter(i == 0 ? words.get(label) : "") + shown.get(i));
        }
    }

    private List<String> shortened(List<String> lines) {
        if (lines.size() <= MAX_PICTURE_LINES) {
            return lines;
        }
        int kept = MAX_PICTURE_LINES / 2;
        var shown = new ArrayList<>(lines.subList(0, kept - 1));
        shown.add(words.get("linesLeftOut", lines.size() - 2 * kept + 1));
        shown.addAll(lines.subList(lines.size() - kept, lines.size()));
        return shown;
    }

    private static String gutter(String label) {
        return "   " + ConsoleText.padRight(label, LABEL_WIDTH) + "| ";
    }
}
