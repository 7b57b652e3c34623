package grader.cli.publish;

import com.google.gson.Gson;
import grader.cli.marks.ClassMarks;
import grader.cli.marks.Part;
import grader.cli.marks.Status;
import grader.cli.marks.Student;
import grader.report.Page;
import grader.results.SubmissionResult;
import grader.text.Visible;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** {@code index.html}. Its figures are all worked out here; its script only draws the rows of the heat map. */
final class ClassPage {
    /** Escapes {@code <}, so its text cannot end a script element. */
    private static final Gson JSON = new Gson();

    private ClassPage() {}

    /** @param overviews the whole class, then each group */
    record View(
            ClassView run,
            List<Overview> overviews,
            List<Overview> groups,
            List<Exercise> exercises,
            List<Adjusted> adjusted,
            String stamp,
            String rows) {
        boolean hasGroups() {
            return !groups.isEmpty();
        }
    }

    record Exercise(String title, int span, List<Part> columns) {}

    record Adjusted(Link student, String automatic, String mark, List<String> notes) {}

    /**
     * @param group its place among the overviews; 0 for none
     * @param status empty for an ordinary mark
     * @param points in hundredths, by {@link Part#index()}
     */
    record Row(String name, String href, String submission, int group, String status, long[] points) {}

    static String render(ClassView run) {
        ClassMarks marks = run.marks();
        var overviews = new ArrayList<>(List.of(run.overview()));
        var rows = new ArrayList<Row>();
        Map<String, ClassMarks> groups = marks.byGroup();
        var places = new HashMap<String, Integer>();
        groups.forEach((name, members) -> {
            places.put(name, overviews.size());
            overviews.add(Overview.of(name, members, run.figures()));
        });
        marks.students().forEach(student -> rows.add(row(student, places.getOrDefault(student.group(), 0), run)));
        var view = new View(
                run,
                overviews,
                overviews.subList(1, overviews.size()),
                marks.total().parts().stream()
                        .map(part -> new Exercise(part.label(), part.parts().size(), part.parts()))
                        .toList(),
                marks.students().stream()
                        .filter(student -> !student.adjustments().isEmpty())
                        .map(student -> adjusted(student, run))
                        .toList(),
                run.messages().get("stamp", run.results().seed(), run.results().checksVersion()),
                JSON.toJson(rows));
        return Page.render(ClassPage.class, "class.html", run.results().lang(), view);
    }

    private static Row row(Student student, int group, ClassView run) {
        return new Row(
                Visible.line(student.name()),
                Link.to(student).href(),
                Visible.line(student.submissionId()),
                group,
                student.status() == Status.GRADED
                        ? ""
                        : student.status().label(run.results().lang()),
                student.points().stream()
                        .takeWhile(Optional::isPresent)
                        .mapToLong(points -> points.orElseThrow().hundredths())
                        .toArray());
    }

    private static Adjusted adjusted(Student student, ClassView run) {
        SubmissionResult submission = student.submission();
        return new Adjusted(
                Link.to(student),
                submission == null ? "-" : run.figures().of(submission.points()),
                student.mark()
                        .map(run.figures()::of)
                        .orElse(student.status().label(run.results().lang())),
                student.remarks());
    }
}
