package grader.cli.publish;

import static java.util.stream.Collectors.joining;

import grader.cli.marks.Student;
import grader.text.Messages;
import grader.text.Visible;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The run for GitHub's job summary. Lists are cut so that any class stays under its limit of 1 MiB. */
final class MarkdownSummary {
    private static final int TOP = 5;
    private static final int NAMED = 50;
    private static final int LISTED = 500;
    private static final int MAX_NAME = 100;
    private static final int MAX_SENTENCE = 500;
    private static final Pattern MARKUP = Pattern.compile("[\\\\`*_\\[\\]<>|~&$#!@]|:(?! )|(?<=www)\\.");

    private final ClassView view;
    private final Messages messages;
    private final StringBuilder text = new StringBuilder();

    private MarkdownSummary(ClassView view) {
        this.view = view;
        this.messages = view.messages();
    }

    static String render(ClassView view) {
        return new MarkdownSummary(view).render();
    }

    private String render() {
        paragraph("## " + messages.get("title"));
        paragraph((view.headline() + ' ' + view.shardNote()).strip());
        for (Attention attention : view.attention()) {
            paragraph("### " + attention.heading());
            paragraph(attention.advice());
            paragraph(attention.items().stream()
                    .limit(NAMED)
                    .map(item -> "- " + item(item))
                    .collect(joining("\n")));
            leftOut(attention.items().size() - NAMED);
        }
        if (view.overview().hasPoints()) {
            paragraph("### " + messages.get("exercises"));
            table(view.table());
            hardest();
        }
        marks();
        paragraph(messages.get("stamp", view.results().seed(), view.results().checksVersion()));
        return text.toString().stripTrailing() + '\n';
    }

    /** In bold, so that a name such as "1. x" or "- x" starts no list of its own. */
    private static String item(Attention.Item item) {
        return ("<b>" + escape(item.student().name(), MAX_NAME) + "</b> " + escape(item.detail(), MAX_SENTENCE))
                .strip();
    }

    private void hardest() {
        paragraph("### " + messages.get("hardest"));
        table(
                List.of("question", "max", "mean", "success"),
                view.overview().questions().stream()
                        .limit(TOP)
                        .map(row -> List.of(
                                row.label() + " (" + row.exercise() + ')', row.max(), row.mean(), row.success())));
        if (!view.overview().mistakes().isEmpty()) {
            paragraph("### " + messages.get("mistakes"));
            paragraph(view.overview().mistakes().stream()
                    .limit(TOP)
                    .map(mistake -> "- " + mistake.count() + " × "
                            + escape(messages.get("pair", mistake.question(), mistake.hint()), MAX_SENTENCE))
                    .collect(joining("\n")));
        }
    }

    private void marks() {
        List<Student> students = view.marks().students();
        paragraph("<details><summary>" + messages.get("students") + "</summary>");
        table(
                List.of("student", "mark", "status"),
                students.stream()
                        .limit(LISTED)
                        .map(student -> List.of(
                                student.name(),
                                student.mark().map(view.figures()::of).orElse(""),
                                student.status().label(messages.language()))));
        leftOut(students.size() - LISTED);
        paragraph("</details>");
    }

    private void table(List<String> headingKeys, Stream<List<String>> rows) {
        table(Stream.concat(Stream.of(headingKeys.stream().map(messages::get).toList()), rows)
                .toList());
    }

    private void table(List<List<String>> rows) {
        row(rows.get(0));
        text.append("|---").append("|--:".repeat(rows.get(0).size() - 1)).append("|\n");
        rows.stream().skip(1).forEach(this::row);
        text.append('\n');
    }

    private void row(List<String> cells) {
        text.append(cells.stream().map(cell -> escape(cell, MAX_NAME)).collect(joining(" | ", "| ", " |\n")));
    }

    private void leftOut(int count) {
        if (count > 0) {
            paragraph("… " + messages.get("andMore", count));
        }
    }

    private void paragraph(String markdown) {
        text.append(markdown).append("\n\n");
    }

    private static String escape(String text, int limit) {
        return MARKUP.matcher(Visible.line(Visible.cut(text, limit))).replaceAll("\\\\$0");
    }
}
