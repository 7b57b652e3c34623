package grader.cli.marks;

import static java.util.stream.Collectors.joining;

import com.google.gson.JsonParseException;
import grader.cli.options.UserError;
import grader.cli.results.HandMark;
import grader.cli.results.ResultsFile;
import grader.results.Points;
import grader.text.Messages;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Reads what the marking page saves: a {@link HandMark} on each line, as JSON. */
final class MarkingFile {
    private MarkingFile() {}

    static List<AdjustFile.Row<HandMark>> parse(Path file, String text, Part total, Messages messages) {
        List<Part> questions = total.questionsByHand();
        var rows = new ArrayList<AdjustFile.Row<HandMark>>();
        long number = 0;
        for (String line : text.lines().toList()) {
            number++;
            if (!line.isBlank()) {
                var row = new AdjustFile.Row<>(file, number, read(line, file, number, messages));
                row.explain(messages, () -> questionOf(row.value(), questions, messages));
                rows.add(row);
            }
        }
        return rows;
    }

    private static HandMark read(String line, Path file, long number, Messages messages) {
        try {
            HandMark mark = ResultsFile.gson().fromJson(line, HandMark.class);
            if (mark == null
                    || mark.marker().isBlank()
                    || mark.comments().stream()
                            .anyMatch(one -> one.line() < 0 || one.file().isEmpty() != (one.line() == 0))) {
                throw new JsonParseException("no valid marker or line");
            }
            return mark.broughtBy(String.valueOf(file.getFileName()));
        } catch (JsonParseException | NumberFormatException e) {
            throw new UserError(messages.get("hand.damaged", file, number, ResultsFile.causeOf(e)));
        }
    }

    private static Part questionOf(HandMark mark, List<Part> questions, Messages messages) {
        Part question = questions.stream()
                .filter(one -> one.label().equals(mark.question()))
                .findFirst()
                .orElseThrow(() -> new UserError(messages.get(
                        questions.isEmpty() ? "hand.noQuestions" : "hand.noQuestion",
                        mark.question(),
                        questions.stream().map(Part::label).collect(joining(", ")))));
        Points points = mark.points();
        if (points != null && (points.hundredths() < 0 || points.compareTo(question.max()) > 0)) {
            throw new UserError(messages.get(
                    "hand.outOfRange",
                    points.format(messages.language()),
                    question.max().format(messages.language())));
        }
        return question;
    }
}
