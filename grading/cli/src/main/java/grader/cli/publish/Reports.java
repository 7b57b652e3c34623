package grader.cli.publish;

import static java.util.Objects.requireNonNull;

import grader.cli.marks.ClassMarks;
import grader.cli.marks.GivenByHand;
import grader.cli.marks.Part;
import grader.cli.marks.Status;
import grader.cli.marks.Student;
import grader.cli.results.Results;
import grader.cli.results.ResultsFile;
import grader.cli.store.OutputFolder;
import grader.cli.store.Sources;
import grader.cli.store.Twins;
import grader.report.AdjustedMark;
import grader.report.ReportContext;
import grader.report.StudentPage;
import grader.results.Points;
import grader.results.SubmissionResult;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/** The students' pages in an output folder. Partners share one, unless an adjustment concerns only one of them. */
public final class Reports {
    /** How the name of a page for one partner, or for a twin, ends. */
    private static final String PRIVATE_PAGES = "*~" + "[0-9a-f]".repeat(10) + ".html";

    private final Results results;
    private final Twins twins;
    private final Sources sources;

    /** @param root the output folder of these results */
    public Reports(Results results, Path root) {
        this.results = results;
        this.twins = Twins.of(results.submissions());
        this.sources = new Sources(root, twins);
    }

    static void write(Results results, ClassMarks marks, OutputFolder out) {
        var readers = new HashMap<String, Student>();
        marks.students().stream()
                .filter(student -> student.submission() != null)
                .forEach(student -> readers.putIfAbsent(OutputFolder.report(student.reportId()), student));
        var reports = new Reports(results, out.root());
        List<Part> parts = marks.total().all();
        readers.entrySet().parallelStream().forEach(page -> reports.write(page.getKey(), page.getValue(), parts, out));
        try {
            removeOutdated(results, readers.keySet(), out.root());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Whether the student's page holds an adjustment that their partners must not read. */
    public boolean isPrivate(Student student) {
        return !student.reportId().equals(twins.fileId(student.submissionId()));
    }

    /** A page with the automatic mark, and {@code note} in place of anybody's adjustments. */
    public String renderUnadjusted(SubmissionResult result, String note) {
        return StudentPage.render(result, sources.read(result), context(List.of(note)));
    }

    private void write(String path, Student student, List<Part> parts, OutputFolder out) {
        GivenByHand byHand = student.handMarks();
        SubmissionResult result = byHand.fillIn(requireNonNull(student.submission()));
        // A submission is often named after the partner who uploaded it.
        SubmissionResult shown = isPrivate(student) ? named(student.name(), result) : result;
        List<String> notes = Stream.of(student.awaited(), byHand.notes(), student.adjustments())
                .flatMap(List::stream)
                .toList();
        ReportContext context = context(notes)
                .withMarking(
                        byHand.lineComments().isEmpty()
                                ? List.of()
                                : byHand.comments(sources.read(result), results.lang()),
                        parts.stream()
                                .filter(part -> part.byHand() && part.isQuestion())
                                .filter(part -> student.points(part).isPresent())
                                .map(Part::key)
                                .toList(),
                        student.mark().isEmpty());
        AdjustedMark adjusted = student.status() == Status.ADJUSTED ? adjusted(student, parts) : null;
        String inputs = ResultsFile.gson().toJson(Arrays.asList(context, adjusted, shown));
        out.writePage(path, inputs, () -> StudentPage.render(shown, sources.read(result), context, adjusted));
    }

    private static AdjustedMark adjusted(Student student, List<Part> parts) {
        var points = new TreeMap<String, Points>();
        parts.forEach(part -> student.points(part).ifPresent(given -> points.put(part.key(), given)));
        return new AdjustedMark(student.mark().orElseThrow(), points);
    }

    private ReportContext context(List<String> notes) {
        return new ReportContext(results.lang(), results.seedValue(), results.checksVersion(), false, notes);
    }

    private static SubmissionResult named(String name, SubmissionResult result) {
        return new SubmissionResult(
                name,
                result.points(),
                result.maxPoints(),
                result.exercises(),
                result.repairs(),
                result.flags(),
                result.sources());
    }

    /** A page that nobody has any more would go on showing an old mark. */
    private static void removeOutdated(Results results, Set<String> current, Path root) throws IOException {
        if (current.isEmpty()) {
            return;
        }
        for (SubmissionResult submission : results.submissions()) {
            String page = OutputFolder.report(submission.id());
            if (!current.contains(page)) {
                Files.deleteIfExists(root.resolve(page));
            }
        }
        try (DirectoryStream<Path> pages = Files.newDirectoryStream(root.resolve("reports"), PRIVATE_PAGES)) {
            for (Path page : pages) {
                if (!current.contains("reports/" + page.getFileName())) {
                    Files.delete(page);
                }
            }
        }
    }
}
