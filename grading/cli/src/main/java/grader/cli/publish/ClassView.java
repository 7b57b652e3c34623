package grader.cli.publish;

import grader.cli.marks.ClassMarks;
import grader.cli.results.Results;
import grader.text.Messages;
import java.util.ArrayList;
import java.util.List;

/** What the terminal, the summary and the class page all say of a run. */
record ClassView(
        Results results,
        ClassMarks marks,
        Overview overview,
        List<Attention> attention,
        Messages messages,
        Figures figures) {

    static ClassView of(Results results) {
        ClassMarks marks = ClassMarks.of(results, results.lang());
        Messages messages = Messages.of(ClassView.class, results.lang());
        var figures = new Figures(results.lang());
        return new ClassView(
                results, marks, Overview.of("", marks, figures), Attention.all(marks, messages), messages, figures);
    }

    String headline() {
        Overview.Row total = overview.total();
        return overview.hasMarks()
                ? messages.get(
                        "headline",
                        overview.marked(),
                        overview.students(),
                        total.mean(),
                        total.max(),
                        overview.meanOutOfTwenty())
                : messages.get("headline.none", overview.students());
    }

    /** Empty for a whole class. */
    String shardNote() {
        return results.shard() == null ? "" : messages.get("shard", results.shard());
    }

    /** A header, a row per exercise, and the total. */
    List<List<String>> table() {
        var rows = new ArrayList<List<String>>();
        rows.add(List.of("exercise", "max", "mean", "median", "lowest", "highest", "success").stream()
                .map(messages::get)
                .toList());
        overview.exercises().forEach(row -> rows.add(cells(row.label(), row)));
        rows.add(cells(messages.get("total"), overview.total()));
        return rows;
    }

    private static List<String> cells(String label, Overview.Row row) {
        return List.of(label, row.max(), row.mean(), row.median(), row.lowest(), row.highest(), row.success());
    }
}
