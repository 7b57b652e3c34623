package grader.cli.marks;

import static grader.cli.results.Samples.flagged;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import grader.cli.results.Samples;
import grader.report.LineComment;
import grader.results.SubmissionResult;
import grader.source.SourceFile;
import grader.text.Language;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Points given by hand, in a lab with 10 automatic points, 5 for names and 3 for design. */
class HandMarksTest {
    private static final String COMMENT = """
            {"file":"src/A.java","line":2,"code":"int x;","text":"Name it","points":-1}""";

    @TempDir
    private Path folder;

    private Term term;

    @BeforeEach
    void twoStudents() {
        term = new Term(folder, Samples.toMarkByHand("ann"), Samples.toMarkByHand("bob"));
    }

    private static String line(
            String marker, String id, String question, int revision, Object points, String comments) {
        return """
                {"marker":"%s","submission":"%s","question":"%s","work":"v1","revision":%d,"points":%s,"comments":[%s]}
                """.formatted(marker, id, question, revision, points, comments);
    }

    private Path saved(String marker, String id, String question, int revision, Object points) {
        return term.file(marker + revision + ".jsonl", line(marker, id, question, revision, points, ""));
    }

    @Test
    void aMarkIsNotFinalUntilEveryQuestionHasItsPoints() {
        assertThat(term.mark("ann")).isEqualTo("TO_MARK");
        assertThat(term.adjust("ann,,,-50%,late")
                        .give(saved("A", "ann", "names", 1, 4))
                        .mark("ann"))
                .isEqualTo("TO_MARK");
        assertThat(ClassMarksTest.row(term.student("ann"))).isEqualTo("- 8 8 - 4 -");
        assertThat(term.student("ann").awaited()).containsExactly("design: not marked yet");

        term.give(term.sheet("b.csv", "ann,design,0,,One long method"));

        assertThat(ClassMarksTest.row(term.student("ann"))).isEqualTo("6 8 8 4 4 0");
        assertThat(term.student("ann").handMarks().notes()).containsExactly("design: One long method");
        assertThat(term.mark("bob")).isEqualTo("TO_MARK");
    }

    @Test
    void pointsForTheWholeStandForTheQuestions() {
        term.adjust("ann,by-hand,6,,on paper", "bob,,12,,on paper");

        assertThat(ClassMarksTest.row(term.student("ann"))).isEqualTo("14 8 8 6 - -");
        assertThat(ClassMarksTest.row(term.student("bob"))).isEqualTo("12 8 8 - - -");
    }

    @Test
    void thereIsNothingToMarkWithoutWork() {
        SubmissionResult blank = Samples.toMarkByHand("eve");
        term.upload(
                new SubmissionResult(
                        "eve",
                        blank.points(),
                        blank.maxPoints(),
                        blank.exercises(),
                        List.of(),
                        flagged("eve").flags(),
                        List.of()),
                "v1");

        assertThat(term.mark("eve")).isEqualTo("FLAGGED");
        assertThat(term.adjust("eve,shapes,3,,on paper").mark("eve")).isEqualTo("3");
    }

    @Test
    void filesCombineTheSameInAnyOrderAndAnyNumberOfRuns() {
        var files = new ArrayList<>(List.of(
                saved("A", "ann", "names", 1, 1),
                saved("A", "ann", "names", 2, 4.5),
                saved("B", "ann", "design", 1, 3),
                saved("B", "ann", "names", 2, null),
                term.sheet("one/marks.csv", "bob,names,2,,Short names"),
                term.sheet("two/marks.csv", "bob,design,1,,Flat")));
        var expected = term.give(files.toArray(Path[]::new)).results();
        assertThat(List.of(term.mark("ann"), term.mark("bob"))).containsExactly("15.5", "11");

        var random = new Random(1);
        for (int round = 0; round < 20; round++) {
            twoStudents();
            Collections.shuffle(files, random);
            int cut = random.nextInt(files.size());
            term.give(files.subList(0, cut).toArray(Path[]::new));
            term.give(files.subList(random.nextInt(cut + 1), files.size()).toArray(Path[]::new));
            assertThat(term.results()).isEqualTo(expected);
        }
    }

    @Test
    void aConflictNamesBothAndIsSettledByACorrectionOrByOverruling() {
        Path first = saved("A", "ann", "names", 1, 4);
        Path second = saved("B", "ann", "names", 1, 2);
        assertThatThrownBy(() -> term.give(first, second))
                .hasMessageContainingAll("4 from A (", "A1.jsonl, line 1", "2 from B (", "B1.jsonl, line 1");
        term.give(first, saved("C", "ann", "design", 1, 0));
        assertThatThrownBy(() -> term.give(term.sheet("c.csv", "ann,names,3,,why")))
                .hasMessageContainingAll("A1.jsonl, given to an earlier run", "c.csv, row 2");

        assertThat(term.give(true, second).mark("ann")).isEqualTo("10");
        assertThat(term.give(second, first).mark("ann")).isEqualTo("10");
        assertThat(term.give(true, second, first).mark("ann")).isEqualTo("12");
        assertThat(term.give(saved("B", "ann", "names", 2, 3), saved("A", "ann", "names", 2, 3))
                        .mark("ann"))
                .isEqualTo("11");
    }

    @Test
    void sheetsOfOneNameAreTwoMarkersAndASheetCannotContradictItself() {
        term.give(term.sheet("one/marks.csv", "ann,names,2,,why"));

        assertThatThrownBy(() -> term.give(term.sheet("two/marks.csv", "ann,names,3,,why")))
                .hasMessageContainingAll("one/marks.csv", "marks.csv, row 2");
        assertThatThrownBy(() -> term.adjust("bob,names,2,,why", "bob,names,3,,why"))
                .hasMessageContainingAll("row 2", "row 3");
    }

    @Test
    void aResubmissionKeepsThePointsAndAsksAgain() {
        Path page = saved("A", "ann", "names", 1, 4);
        term.give(page, term.sheet("one/b.csv", "ann,design,2,,Clear")).upload(Samples.toMarkByHand("ann"), "v2");

        assertThat(term.give(page, term.sheet("moved/b.csv", "ann,design,2,,Clear"))
                        .student("ann")
                        .awaited())
                .containsExactly(
                        "Names and comments: the work has changed since it was given 4",
                        "design: the work has changed since it was given 2");
        assertThat(term.confirm("ann").mark("ann")).isEqualTo("14");
        assertThat(term.give(page).mark("ann")).isEqualTo("14");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            src/A.java | class A {/  int x;/}         | 2 | false
            A.java     | // new/class A {/int  x;/}   | 3 | false
            src/A.java | class A {/  int count;/}     | 2 | true
            src/A.java | int x;/a/b/c/int x;          | 1 | true
            src/A.java | class A {}                   | 1 | true
            """)
    void aCommentFollowsItsLineOrSaysThatItHasChanged(String path, String text, int line, boolean changed) {
        term.give(term.file("a.jsonl", line("A", "ann", "names", 1, 4, COMMENT)));
        var source = new SourceFile(path, text.replace("//", "##").replace('/', '\n'));

        assertThat(term.student("ann").handMarks().comments(List.of(source), Language.EN))
                .containsExactly(new LineComment(path, line, "Name it (-1)", changed));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "points":4   | "points":6     | , line 3: 6 points is not between 0 and 5.
            "points":4   | "points":-1    | , line 3: -1 points is not between 0 and 5.
            "points":4   | "points":"all" | , line 3: this is not what the marking page saves
            "points":4   | "point":4,     | , line 3: this is not what the marking page saves
            "line":2     | "line":-2      | , line 3: this is not what the marking page saves
            "work":"v1", | ''             | , line 3: this is not what the marking page saves (no valid work
            "names"      | "style"        | , line 3: "style" is not among the questions that this run marks by hand (names, design).
            "bob"        | "eve"          | , line 3: the class has no submission "eve".
            """)
    void aBadLineIsNamed(String good, String bad, String error) {
        Path file = term.file(
                "a.jsonl",
                line("A", "ann", "names", 1, 4, "") + "\n"
                        + line("A", "bob", "names", 1, 4, COMMENT).replace(good, bad));

        assertThatThrownBy(() -> term.give(file)).hasMessageStartingWith(file + error);
    }

    @Test
    void aFileOfAnotherLabIsRefused() {
        Path file = term.file("a.jsonl", line("A", "ann", "names", 1, 4, "").replace("v1", "other"));

        assertThatThrownBy(() -> term.give(file)).hasMessageContaining("marks only work that this folder never held");
    }
}
