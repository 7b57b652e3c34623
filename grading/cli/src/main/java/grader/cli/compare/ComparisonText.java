package grader.cli.compare;

import grader.cli.publish.TextTable;
import grader.report.ConsoleText;
import grader.text.Messages;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** A comparison for a terminal. */
final class ComparisonText {
    private static final int NAMED = 10;

    private ComparisonText() {}

    static ConsoleText render(Comparison comparison, Messages messages) {
        var console = new ConsoleText();
        console.line(side("before", comparison.before(), messages)).line(side("after", comparison.after(), messages));
        comparison.cautions().forEach(caution -> console.wrap("! ", "! ", caution));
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
        return console;
    }

    private static String side(String key, Comparison.Summary side, Messages messages) {
        return messages.get("side", messages.get(key), side.label(), side.who());
    }

    private static List<List<String>> table(Comparison comparison, Messages messages) {
        var rows = new ArrayList<List<String>>();
        rows.add(Stream.of(
                        comparison.ofClasses() ? "mean" : "points",
                        "before",
                        "after",
                        "change",
                        "success.before",
                        "success.after",
                        "change")
                .map(messages::get)
                .toList());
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
                indent + line.label(),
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
