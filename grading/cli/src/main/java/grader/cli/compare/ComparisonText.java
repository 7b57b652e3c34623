package grader.cli.compare;

import grader.cli.publish.TextTable;
import grader.report.ConsoleText;
import grader.text.Messages;
import grader.text.Visible;
import java.util.ArrayList;
import java.util.List;

/** A comparison for a terminal. */
final class ComparisonText {
    private static final int NAMED = 10;
    private static final int NAMED_BY_QUESTION = 3;
    private static final int MAX_NAME = 40;

    private ComparisonText() {}

    static ConsoleText render(Comparison comparison, Messages messages) {
        var console = new ConsoleText();
        for (Comparison.Column side : List.of(comparison.before(), comparison.after())) {
            // A name must not start a line of a log.
            console.line(
                    (comparison.named() ? "- " : "") + messages.get("side", side.heading(), side.label(), side.who()));
        }
        comparison.cautions().forEach(caution -> console.wrap("! ", "! ", caution));
        if (!comparison.scope().isEmpty()) {
            console.wrap("", "", comparison.scope());
        }
        TextTable.write(console.gap(), table(comparison, messages));
        for (Movement movement : comparison.movements()) {
            console.gap().line(movement.heading());
            if (movement.isNews()) {
                movement.moves().stream().limit(NAMED).forEach(move -> console.bullet(sentence(move, messages)));
                if (movement.moves().size() > NAMED) {
                    console.bullet(messages.get("andMore", movement.moves().size() - NAMED));
                }
            }
        }
        movers(comparison, console, messages);
        return console;
    }

    private static void movers(Comparison comparison, ConsoleText console, Messages messages) {
        var sentences = new ArrayList<String>();
        for (Line exercise : comparison.total().parts()) {
            for (Line question : exercise.parts()) {
                Movers movers = question.movers();
                List<String> names = movers.all();
                if (movers.any()) {
                    String some = String.join(", ", names.subList(0, Math.min(NAMED_BY_QUESTION, names.size())));
                    sentences.add(messages.get("pair", question.label() + " (" + exercise.label() + ')', some)
                            + (names.size() > NAMED_BY_QUESTION
                                    ? ", " + messages.get("andMore", names.size() - NAMED_BY_QUESTION)
                                    : ""));
                }
            }
        }
        if (!sentences.isEmpty()) {
            console.gap().line(messages.get("movers"));
            sentences.forEach(console::bullet);
        }
    }

    private static List<List<String>> table(Comparison comparison, Messages messages) {
        String before = Visible.cut(comparison.before().heading(), MAX_NAME);
        String after = Visible.cut(comparison.after().heading(), MAX_NAME);
        var rows = new ArrayList<List<String>>();
        rows.add(List.of(
                messages.get(comparison.ofClasses() ? "mean" : "points"),
                before,
                after,
                messages.get("change"),
                comparison.named() ? messages.get("success.of", before) : messages.get("success.before"),
                comparison.named() ? messages.get("success.of", after) : messages.get("success.after"),
                messages.get("change")));
        for (Line exercise : comparison.total().parts()) {
            rows.add(cells("", exercise));
            exercise.parts().forEach(question -> rows.add(cells("  ", question)));
        }
        rows.add(cells("", comparison.total()));
        return comparison.ofClasses()
                ? rows
                : rows.stream().map(row -> row.subList(0, 4)).toList();
    }

    private static List<String> cells(String indent, Line line) {
        return List.of(
                indent + Visible.cut(line.label(), MAX_NAME),
                line.before().mean(),
                line.after().mean(),
                line.change(),
                line.before().success(),
                line.after().success(),
                line.successChange());
    }

    private static String sentence(Movement.Move move, Messages messages) {
        String marks = move.before().isEmpty() || move.after().isEmpty()
                ? move.before() + move.after()
                : move.before() + " -> " + move.after();
        return messages.get("pair", move.name(), marks)
                + (move.exercises().isEmpty() ? "" : " (" + move.exercises() + ')');
    }
}
