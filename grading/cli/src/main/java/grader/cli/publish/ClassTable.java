package grader.cli.publish;

import grader.cli.results.Results;
import grader.report.ConsoleText;
import grader.text.Messages;
import java.util.List;

/** The class at a glance, for a terminal: a row per exercise, then what needs attention. */
public final class ClassTable {
    private static final int NAMED = 20;

    private ClassTable() {}

    /** Lines end with a line feed. */
    public static String render(Results results) {
        ClassView view = ClassView.of(results);
        Messages messages = view.messages();
        var console = new ConsoleText();
        if (view.overview().hasPoints()) {
            TextTable.write(console, view.table());
        }
        console.gap().line(view.headline());
        for (Attention attention : view.attention()) {
            List<Attention.Item> items = attention.items();
            console.gap().wrap("", "", attention.heading() + ". " + attention.advice());
            items.stream().limit(NAMED).forEach(item -> console.bullet(item.text(messages)));
            if (items.size() > NAMED) {
                console.bullet(messages.get("andMore", items.size() - NAMED));
            }
        }
        return console.toString();
    }
}
