package grader.cli.marking;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import grader.cli.marks.ClassMarks;
import grader.cli.marks.GivenByHand;
import grader.cli.marks.Part;
import grader.cli.marks.Student;
import grader.cli.results.HandMark;
import grader.cli.results.Results;
import grader.cli.results.ResultsFile;
import grader.cli.store.OutputFolder;
import grader.cli.store.Sources;
import grader.cli.store.Twins;
import grader.report.Page;
import grader.results.Points;
import grader.results.SubmissionResult;
import grader.source.SourceFile;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** {@code marking.html}. Each submission's code is a block of its own, which the browser parses when it is shown. */
public final class MarkingPage {
    private static final String PRISM = "/META-INF/resources/webjars/prismjs/1.30.0/";

    record Question(String id, String title, Points max) {}

    /** @param seed with the questions, it tells this run's settings from another's in the browser's storage */
    record Index(String seed, List<Question> questions, List<Listed> submissions) {}

    record View(String index, List<String> readings, String highlighter) {}

    private MarkingPage() {}

    /**
     * Writes it for a whole class whose lab has questions to mark by hand, and removes it otherwise.
     *
     * @param superseded the earlier work of each submission, by id
     */
    public static void publish(Results results, Map<String, Set<String>> superseded, OutputFolder out) {
        List<Part> questions = Part.totalOf(results.submissions()).questionsByHand();
        if (questions.isEmpty() || results.shard() != null) {
            out.delete(OutputFolder.MARKING);
            return;
        }
        var sources = new Sources(out.root(), Twins.of(results.submissions()));
        Map<String, List<HandMark>> marks = results.handMarks().stream().collect(groupingBy(HandMark::submission));
        var listed = new ArrayList<Listed>();
        var readings = new ArrayList<String>();
        for (List<Student> authors : authorsOfGradedWork(results)) {
            SubmissionResult result = requireNonNull(authors.getFirst().submission());
            List<SourceFile> files = sources.read(result);
            listed.add(Listed.of(
                    authors,
                    results,
                    superseded.getOrDefault(result.id(), Set.of()),
                    marks.getOrDefault(result.id(), List.of()),
                    files));
            readings.add(json(Reading.of(result, files)));
        }
        var index = new Index(
                results.seed(),
                questions.stream()
                        .map(question -> new Question(question.label(), question.title(), question.max()))
                        .toList(),
                listed);
        var view = new View(json(index), readings, highlighter());
        out.write(OutputFolder.MARKING, Page.render(MarkingPage.class, "marking.html", results.lang(), view));
    }

    private static Iterable<List<Student>> authorsOfGradedWork(Results results) {
        return ClassMarks.of(results, results.lang()).students().stream()
                .filter(student -> GivenByHand.hasGradedWork(student.submission()))
                .collect(groupingBy(Student::submissionId, LinkedHashMap::new, toList()))
                .values();
    }

    /** Without {@code <}, so that no text can end the script element that holds it. */
    private static String json(Object data) {
        return ResultsFile.gson().toJson(data).replace("<", "\\u003c");
    }

    private static String highlighter() {
        var script = new StringBuilder("/* Prism\n" + prism("LICENSE") + "*/\n");
        List.of("core", "clike", "java")
                .forEach(part -> script.append(prism("components/prism-" + part + ".min.js"))
                        .append('\n'));
        return script.toString();
    }

    private static String prism(String file) {
        try (InputStream stream = requireNonNull(MarkingPage.class.getResourceAsStream(PRISM + file), file)) {
            return new String(stream.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
