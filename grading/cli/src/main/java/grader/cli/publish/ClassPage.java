package grader.cli.publish;

import com.google.gson.Gson;
import grader.cli.marks.ClassMarks;
import grader.cli.marks.Part;
import grader.cli.marks.Status;
import grader.cli.marks.Student;
import grader.cli.store.OutputFolder;
import grader.report.Page;
import grader.results.Points;
import grader.results.SubmissionResult;
import grader.text.Visible;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** {@code index.html}. Its figures are all worked out here; its script only draws the rows of the heat map. */
final class ClassPage {
    /** Escapes {@code <}, so its text cannot end a script element. */
    private static final Gson JSON = new Gson();

    private ClassPage() {}

    /** @param scopes the whole class, then each group */
    record ClassContent(ClassView run, List<GroupView> scopes, Part total, String stamp, String rows) {
        List<GroupView> groups() {
            return scopes.subList(1, scopes.size());
        }

        /** Empty for a lab that has no question to mark by hand. */
        String markingPage() {
            return total.byHand() ? OutputFolder.MARKING : "";
        }

        boolean hasGroups() {
            return scopes.size() > 1;
        }
    }

    /** All that the page shows while one group, or the whole class, is chosen. */
    record GroupView(
            Overview overview, List<Attention> attention, List<IdenticalWork> identical, List<Adjusted> adjusted) {}

    record Adjusted(Link student, String automatic, String mark, List<String> notes) {}

    /**
     * @param group its place among the scopes; 0 for none
     * @param status empty for an ordinary mark
     * @param points in hundredths, by {@link Part#index()}; null where there are none
     */
    record StudentRow(
            String name, String href, String submission, int group, String status, List<@Nullable Long> points) {}

    static String render(ClassView run) {
        ClassMarks marks = run.marks();
        List<IdenticalWork> identical = IdenticalWork.among(marks.students());
        var scopes = new ArrayList<>(List.of(scope(run.overview(), marks, identical, run)));
        var places = new HashMap<String, Integer>();
        marks.byGroup().forEach((name, members) -> {
            places.put(name, scopes.size());
            scopes.add(scope(Overview.of(name, members, run.figures()), members, identical, run));
        });
        List<Part> parts = marks.total().all();
        List<StudentRow> rows = marks.students().stream()
                .map(student -> row(student, places.getOrDefault(student.group(), 0), parts, run))
                .toList();
        String stamp =
                run.messages().get("stamp", run.results().seed(), run.results().checksVersion());
        var content = new ClassContent(run, scopes, marks.total(), stamp, JSON.toJson(rows));
        return Page.render(ClassPage.class, "class.html", run.results().lang(), content);
    }

    private static GroupView scope(
            Overview overview, ClassMarks members, List<IdenticalWork> identical, ClassView run) {
        return new GroupView(
                overview,
                Attention.all(members, run.messages()),
                identical.stream()
                        .filter(work -> work.concerns(overview.group()))
                        .toList(),
                members.students().stream()
                        .filter(student -> !student.adjustments().isEmpty())
                        .map(student -> adjusted(student, run))
                        .toList());
    }

    private static StudentRow row(Student student, int group, List<Part> parts, ClassView run) {
        var points = new ArrayList<@Nullable Long>();
        parts.forEach(
                part -> points.add(student.points(part).map(Points::hundredths).orElse(null)));
        return new StudentRow(
                Visible.line(student.name()),
                Link.to(student).href(),
                Visible.line(student.submissionId()),
                group,
                student.status() == Status.GRADED
                        ? ""
                        : student.status().label(run.results().lang()),
                points);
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
