package grader.cli.publish;

import grader.cli.marks.Student;
import grader.cli.store.OutputFolder;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;

/**
 * A student's name on the class page.
 *
 * @param href to their report; empty if they handed in nothing
 */
record Link(String name, String href) {
    static Link to(Student student) {
        if (student.submission() == null) {
            return new Link(student.name(), "");
        }
        String path = URLEncoder.encode(OutputFolder.report(student.reportId()), StandardCharsets.UTF_8);
        return new Link(student.name(), path.replace("+", "%20").replace("%2F", "/"));
    }
}
