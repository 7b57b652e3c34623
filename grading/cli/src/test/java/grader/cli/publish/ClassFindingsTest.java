package grader.cli.publish;

import static grader.cli.results.Samples.full;
import static grader.cli.results.Samples.results;
import static grader.cli.results.Samples.roster;
import static grader.cli.results.Samples.submission;
import static org.assertj.core.api.Assertions.assertThat;

import grader.cli.marks.ClassMarks;
import grader.cli.marks.Student;
import grader.cli.results.Results;
import grader.results.GradedSource;
import grader.results.Likeness;
import grader.results.SubmissionResult;
import grader.text.Language;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** What the class page finds by looking across submissions. */
class ClassFindingsTest {
    private static final Likeness LONG = new Likeness("long", IdenticalWork.TELLING_TOKENS - 10);
    private static final Likeness SHORT = new Likeness("short", 10);

    private static List<Student> students(Results results) {
        return ClassMarks.of(results, Language.EN).students();
    }

    private static SubmissionResult work(String id, Likeness... files) {
        SubmissionResult marks = full(id);
        List<GradedSource> sources = Stream.of(files)
                .map(file -> new GradedSource(id + ".java", id, 1, List.of(), file))
                .toList();
        return new SubmissionResult(
                id, marks.points(), marks.maxPoints(), marks.exercises(), List.of(), List.of(), sources);
    }

    @Test
    void onlyWholeSubmissionsOfSomeSizeAreIdenticalAndPartnersAreNotCopies() {
        Results run = results(
                        work("pair", LONG, SHORT),
                        work("copy", null, SHORT, LONG),
                        work("partly", LONG, new Likeness("other", 10)),
                        work("trivial-1", LONG),
                        work("trivial-2", LONG),
                        work("skeleton-1", (Likeness) null),
                        work("skeleton-2", (Likeness) null),
                        work("honest", new Likeness("own", 900)))
                .with(roster("pair|Ann|", "pair|Bob|", "honest|Cat|", "honest|Dan|"), List.of());
        assertThat(IdenticalWork.among(students(run)))
                .singleElement()
                .satisfies(
                        same -> assertThat(same.links()).extracting(Link::name).containsExactly("Ann & Bob", "copy"));
    }

    @Test
    void aHintThatServesTwoQuestionsIsCountedUnderEach() {
        Results run = results(
                submission("a", 5, 10, 20, 10),
                submission("b", 10, 10, 20, 5),
                submission("c", 5, 10, 20, 5),
                submission("d", 10, 10, 20, 5));
        assertThat(CommonMistake.among(students(run)))
                .map(mistake -> mistake.exercise()
                        + mistake.authors().stream().map(Link::name).toList())
                .containsExactly("Lists[b, c, d]", "Shapes[a, c]");
    }
}
