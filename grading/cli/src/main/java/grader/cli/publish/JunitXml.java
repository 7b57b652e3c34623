package grader.cli.publish;

import static java.util.stream.Collectors.joining;

import grader.cli.marks.Part;
import grader.cli.marks.Status;
import grader.cli.marks.Student;
import grader.report.Page;
import grader.results.Points;
import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;

/**
 * A suite per student, for a CI server's test tab. A case per question would take a large class past GitLab's 30 MB, so
 * there is one for the total and one per exercise.
 */
final class JunitXml {
    /** @param problem the name of the element that tells what is wrong; empty if nothing is */
    private record Case(String name, String problem, String message, String details) {}

    private JunitXml() {}

    static void write(ClassView view, Writer xml) throws IOException {
        xml.write("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites>\n");
        for (Student student : view.marks().students()) {
            String name = Page.escape(student.name());
            List<Case> cases = cases(student, view);
            xml.write("<testsuite name=\"" + name + "\" tests=\"" + cases.size()
                    + "\" failures=\"" + count(cases, "failure")
                    + "\" errors=\"" + count(cases, "error")
                    + "\" skipped=\"" + count(cases, "skipped") + "\">\n");
            for (Case one : cases) {
                xml.write("  <testcase classname=\"" + name + "\" name=\"" + Page.escape(one.name()) + "\">" + body(one)
                        + "</testcase>\n");
            }
            xml.write("</testsuite>\n");
        }
        xml.write("</testsuites>\n");
    }

    private static List<Case> cases(Student student, ClassView view) {
        String remarks = String.join("\n", student.remarks());
        if (student.mark().isEmpty()) {
            String problem = student.status() == Status.FLAGGED ? "error" : "skipped";
            return List.of(new Case(
                    "total", problem, student.status().label(view.results().lang()), remarks));
        }
        Part total = view.marks().total();
        var cases = new ArrayList<Case>();
        cases.add(marked("total", student.mark().get(), total, remarks, view));
        for (Part exercise : total.parts()) {
            student.points(exercise)
                    .ifPresent(points ->
                            cases.add(marked(exercise.key(), points, exercise, losses(student, exercise, view), view)));
        }
        return cases;
    }

    private static Case marked(String name, Points points, Part part, String details, ClassView view) {
        return new Case(
                name, points.equals(part.max()) ? "" : "failure", view.figures().fraction(points, part.max()), details);
    }

    private static String losses(Student student, Part exercise, ClassView view) {
        return exercise.parts().stream()
                .flatMap(question -> student.points(question).stream()
                        .filter(points -> !points.equals(question.max()))
                        .map(points -> question.label() + ' ' + view.figures().fraction(points, question.max())))
                .collect(joining("\n"));
    }

    private static String body(Case one) {
        String message = Page.escape(one.message());
        String text = one.details().isEmpty() ? message : message + '\n' + Page.escape(one.details());
        return one.problem().isEmpty()
                ? "<system-out>" + text + "</system-out>"
                : '<' + one.problem() + " message=\"" + message + "\">" + text + "</" + one.problem() + '>';
    }

    private static long count(List<Case> cases, String problem) {
        return cases.stream().filter(one -> one.problem().equals(problem)).count();
    }
}
