package grader.report;

import grader.results.Failure;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One problem in full, as labelled rows behind a gutter. */
final class ProblemText {
    private static final int LABEL_WIDTH = 10;
    private static final int MAX_PICTURE_LINES = 40;

    private final ConsoleText console;
    private final Phrases words;

    ProblemText(ConsoleText console, Phrases words) {
        this.console = console;
        this.words = words;
    }

    static String summary(Problem problem, Phrases words) {
        String stake = words.points(problem.atStake());
        String cause = problem.failure().fixFirst();
        String summary = problem.isWholeFile()
                ? words.get("problem.file", problem.exercise().title(), stake)
                : words.get("problem", problem.question(), problem.exercise().title(), stake);
        return cause == null ? summary : words.get("problem.after", summary, cause);
    }

    void write(int rank, Problem problem) {
        Failure failure = problem.failure();
        console.line(rank + ". " + summary(problem, words));
        if (Problem.namesItsCheck(failure)) {
            sentence("check", problem.checks().get(0).title());
        }
        sentence("message", failure.message());
        if (failure.location() != null) {
            sentence("where", words.location(failure.location()));
        }
        picture("input", failure.input());
        picture("expected", failure.expected());
        picture("actual", failure.actual());
        if (!problem.alsoCosts().isEmpty() && !problem.isWholeFile()) {
            sentence("alsoCosts", String.join(", ", problem.alsoCosts()));
        }
        problem.checks().stream()
                .map(check -> check.failure().hint())
                .filter(Objects::nonNull)
                .findFirst()
                .ifPresent(hint -> sentence("hint", hint.text()));
        console.line(gutter(words.get("replay")) + words.replayCommand(problem.exercise()));
    }

    private void sentence(String label, String text) {
        console.wrap(gutter(words.get(label)), gutter(""), text);
    }

    private void picture(String label, @Nullable String picture) {
        if (picture == null) {
            return;
        }
        List<String> lines = picture.isEmpty() ? List.of(words.get("nothing")) : shortened(picture);
        for (int i = 0; i < lines.size(); i++) {
            console.line(gutter(i == 0 ? words.get(label) : "") + lines.get(i));
        }
    }

    private List<String> shortened(String picture) {
        List<String> lines = picture.lines().toList();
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
