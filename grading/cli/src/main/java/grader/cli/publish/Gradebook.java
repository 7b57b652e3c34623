package grader.cli.publish;

import grader.cli.marks.Part;
import grader.cli.marks.Sheet;
import grader.cli.marks.Student;
import grader.results.Points;
import grader.results.SubmissionResult;
import grader.text.Language;
import grader.text.Messages;
import grader.text.Visible;
import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVPrinter;

/** A row per student, as Excel expects it in the run's language. Without a mark, the cells are empty, never 0. */
final class Gradebook {
    private Gradebook() {}

    static void write(ClassView view, Writer writer) throws IOException {
        char separator = view.results().lang() == Language.FR ? ';' : ',';
        writer.write(Sheet.BYTE_ORDER_MARK);
        var csv = new CSVPrinter(
                writer, CSVFormat.EXCEL.builder().setDelimiter(separator).get());
        Part total = view.marks().total();
        List<Part> parts = Stream.concat(total.parts().stream(), total.questions().stream())
                .toList();
        csv.printRecord(header(view, parts));
        for (Student student : view.marks().students()) {
            csv.printRecord(row(student, parts, view));
        }
    }

    private static List<String> header(ClassView view, List<Part> parts) {
        Messages messages = view.messages();
        String max = view.figures().of(view.marks().total().max());
        var cells = new ArrayList<>(List.of(
                messages.get("student"),
                messages.get("group"),
                messages.get("submission"),
                messages.get("status"),
                messages.get("outOf", messages.get("mark"), max),
                messages.get("outOfTwenty"),
                messages.get("outOf", messages.get("automatic"), max),
                messages.get("remarks")));
        parts.forEach(part ->
                cells.add(messages.get("outOf", part.key(), view.figures().of(part.max()))));
        return cells;
    }

    private static List<String> row(Student student, List<Part> parts, ClassView view) {
        Optional<Points> automatic = student.mark()
                .flatMap(mark -> Optional.ofNullable(student.submission()))
                .map(SubmissionResult::points);
        var cells = new ArrayList<>(List.of(
                text(student.name()),
                text(student.group()),
                text(student.submissionId()),
                student.status().label(view.results().lang()),
                number(student.mark(), view),
                number(student.mark().map(view.marks()::outOfTwenty), view),
                number(automatic, view),
                text(String.join(" | ", student.remarks()))));
        parts.forEach(part -> cells.add(number(student.points(part), view)));
        return cells;
    }

    private static String number(Optional<Points> points, ClassView view) {
        return points.map(view.figures()::of).orElse("");
    }

    private static String text(String text) {
        return Sheet.asText(Visible.line(text));
    }
}
