package grader.cli.publish;

import static java.util.stream.Collectors.joining;

import grader.cli.marks.Part;
import grader.cli.marks.Status;
import grader.cli.marks.Student;
import grader.results.Points;
import grader.text.Visible;
import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;

/**
 * A suite per student, for a CI server's test tab. A case per question would take a large class past GitLab's 30 MB, so
 * there is one for the total and one per exercise.
 */
final class JunitXml {
    /** @param problem the name of the element that tells what is wrong; empty if nothing is */
    private record Case(String name, String problem, String message, String details) {}

    private JunitXml() {}

    static void write(ClassView view, Writer file) throws IOException {
        try {
            XMLStreamWriter xml = XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(file);
            xml.writeStartDocument("UTF-8", "1.0");
            open(xml, "\n", "testsuites");
            for (Student student : view.marks().students()) {
                suite(xml, student.name(), cases(student, view));
            }
            xml.writeCharacters("\n");
            xml.writeEndDocument();
            xml.writeCharacters("\n");
            xml.flush();
        } catch (XMLStreamException e) {
            throw e.getCause() instanceof IOException cause ? cause : new IOException(e);
        }
    }

    private static void suite(XMLStreamWriter xml, String student, List<Case> cases) throws XMLStreamException {
        open(xml, "\n", "testsuite");
        attribute(xml, "name", student);
        attribute(xml, "tests", cases.size());
        attribute(xml, "failures", count(cases, "failure"));
        attribute(xml, "errors", count(cases, "error"));
        attribute(xml, "skipped", count(cases, "skipped"));
        for (Case one : cases) {
            open(xml, "\n  ", "testcase");
            attribute(xml, "classname", student);
            attribute(xml, "name", one.name());
            xml.writeStartElement(one.problem().isEmpty() ? "system-out" : one.problem());
            if (!one.problem().isEmpty()) {
                attribute(xml, "message", one.message());
            }
            xml.writeCharacters(
                    Visible.lines(one.details().isEmpty() ? one.message() : one.message() + '\n' + one.details()));
            xml.writeEndElement();
            xml.writeEndElement();
        }
        xml.writeCharacters("\n");
        xml.writeEndElement();
    }

    private static void open(XMLStreamWriter xml, String indent, String element) throws XMLStreamException {
        xml.writeCharacters(indent);
        xml.writeStartElement(element);
    }

    /** XML has no way to write a control character. */
    private static void attribute(XMLStreamWriter xml, String name, Object value) throws XMLStreamException {
        xml.writeAttribute(name, Visible.line(value.toString()));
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

    private static long count(List<Case> cases, String problem) {
        return cases.stream().filter(one -> one.problem().equals(problem)).count();
    }
}
