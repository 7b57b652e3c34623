package grader.report;

import static grader.report.Samples.byHand;
import static grader.report.Samples.context;
import static grader.report.Samples.exercise;
import static grader.report.Samples.failed;
import static grader.report.Samples.passed;
import static grader.report.Samples.submission;
import static grader.report.Samples.test;
import static grader.report.Samples.testClass;
import static grader.report.Samples.unwritten;
import static grader.report.Samples.wrong;
import static org.assertj.core.api.Assertions.assertThat;

import grader.results.Failure;
import grader.results.Location;
import grader.results.Note;
import grader.results.Outcome;
import grader.results.Points;
import grader.results.QuestionResult;
import grader.results.SubmissionResult;
import grader.results.Suspect;
import grader.source.SourceFile;
import grader.text.Language;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class TextReportTest {
    private static String render(SubmissionResult result, ReportContext context) {
        return TextReport.render(result, List.of(new SourceFile("Shelf.java", "class Shelf {\n\tsize++;\n}")), context);
    }

    private static String english(QuestionResult... questions) {
        return render(submission(exercise(questions)), context(Language.EN));
    }

    @Test
    void aFailureIsShownWithItsPicturesAndTheCauseComesFirst() {
        Failure pictured = wrong().on("##\n##")
                .comparing("8", "")
                .at(new Location("Shapes.java", 7))
                .hinting(new Note("sides", "Count all four sides."));
        assertThat(english(
                        failed("main", wrong().through("perimeter")),
                        failed("perimeter", pictured),
                        passed("area", "perimeter"),
                        unwritten("volume")))
                .isEqualTo("""
                        Shapes       2/8
                            main 0/2   perimeter 0/2   area 2/2   volume 0/2

                        Score: 2 / 8  (5 / 20)

                        One mistake costs only once:
                          - area (Shapes) was graded with a correct version standing in for your perimeter.

                        To fix first:

                        1. perimeter (Shapes), 2 points to gain
                           Check     | works on squares
                           Problem   | The result is wrong.
                           Where     | Shapes.java, line 7
                           Input     | ##
                                     | ##
                           Expected  | 8
                           Actual    | (nothing)
                           Hint      | Count all four sides.
                           Replay    | mvn test -Dquestion=shapes/perimeter -Dseed=42

                        2. main (Shapes), 2 points to gain: fix perimeter first
                           Check     | works on squares
                           Problem   | The result is wrong.
                           Replay    | mvn test -Dquestion=shapes/main -Dseed=42

                        Still to write:
                          - Shapes: volume
                        """);
    }

    @Test
    void anUntouchedSkeletonIsCalm() {
        SubmissionResult result = submission(exercise(unwritten("area"), unwritten("compilation")));
        assertThat(render(result, context(Language.FR))).isEqualTo("""
                Shapes       0/4
                    area 0/2   compilation 0/2

                Note : 0 / 4  (0 / 20)

                Rien n'est encore écrit : tout le monde commence ainsi. Prenez une méthode à la fois : le
                commentaire placé au-dessus, dans le code, dit ce qui est attendu.

                Écrivez maintenant area (Shapes), puis testez :
                    mvn test -Dquestion=shapes/area -Dseed=42
                """);
    }

    @Test
    void theLastQuestionIsToWriteUnlessItIsCompilation() {
        assertThat(english(passed("area"), unwritten("volume"))).contains("Next, write volume (Shapes)");
    }

    @Test
    void fullMarksEndWithPraise() {
        assertThat(english(passed("area"))).endsWith("Score: 2 / 2  (20 / 20)\n\nEvery check passes. Well done!\n");
    }

    @Test
    void oneCompileErrorIsOneProblemAndComesFirst() {
        Failure typo = Failure.of(Outcome.DOES_NOT_COMPILE, "';' expected").at(new Location("Shapes.java", 3));
        assertThat(english(failed("area", wrong()), failed("volume", typo), failed("compilation", typo)))
                .containsSubsequence(
                        "1. volume (Shapes), 4 points to gain\n   Problem ", "Also hits | compilation", "2. area")
                .doesNotContain("3. ");
        assertThat(english(failed("area", typo), failed("compilation", typo)))
                .contains("1. Shapes, the whole exercise, 4 points to gain");
    }

    @Test
    void aPlainTestIsNamedOnceWithWhatItPrintedAndTheLineToLookAt() {
        Failure failure = wrong().comparing("[Dune, Emma, Ubik]", "[Dune, Anna, Ubik]")
                .printing("size is 3")
                .suspecting(new Suspect("Shelf.java", 2, "Only failing cases run it."));
        SubmissionResult result =
                submission(testClass("ShelfTest", Stream.of(test("starts empty"), test("keeps (all) books", failure))));
        assertThat(render(result, context(Language.EN).withUnseenPoints(Points.of(3))))
                .isEqualTo("""
                ShelfTest       1/2
                    0/1  keeps (all) books

                Score: 1 / 2
                This score leaves out 3 points, for hidden tests or marking by hand.

                To fix first:

                1. keeps (all) books (ShelfTest), 1 point to gain
                   Problem   | The result is wrong.
                   Expected  | [Dune, Emma, Ubik]
                   Actual    | [Dune, Anna, Ubik]
                             |        ^^^^
                   Printed   | size is 3
                   Look at   | Shelf.java, line 2
                             |     size++;
                             | Only failing cases run it.
                   Replay    | mvn test "-Dquestion=ShelfTest/keeps(all)books" -Dseed=42
                """);
    }

    @Test
    void aLongTextIsShownAroundItsFirstDifference() {
        String start = "ab ".repeat(50);
        assertThat(english(failed("area", wrong().comparing(start + "perimeter", start + "perimetre"))))
                .contains("| ...b" + " ab".repeat(11) + " perimetre\n", "| " + " ".repeat(45) + "^^\n");
    }

    @Test
    void caretsStayUnderWideCharacters() {
        assertThat(english(failed("area", wrong().comparing("⚫⚪ and ⚫", "⚫⚪ and ⚪"))))
                .contains("|          ^^\n");
    }

    @Test
    void aDeclarationHasNoCaretsAsItMayDifferHarmlessly() {
        Failure misspelt =
                Failure.of(Outcome.WRONG_DECLARATION, "Misspelt.").comparing("int area(int a)", "int areas(int b)");
        assertThat(english(failed("area", misspelt)))
                .contains("int areas(int b)")
                .doesNotContain("^");
    }

    @Test
    void aHiddenTestIsOnlyNamed() {
        Failure hidden = Failure.of(Outcome.HIDDEN, "Hidden.");
        assertThat(english(test("is fine"), test("takes two", hidden)))
                .endsWith("(10 / 20)\n\nHidden tests that fail:\n  - takes two (Shapes)\n");
    }

    @ParameterizedTest
    @EnumSource(names = {"EXCEPTION", "OUT_OF_STEPS", "DOES_NOT_COMPILE", "MISSING_FILE", "WRONG_DECLARATION"})
    void oneCauseIsReportedOnceAcrossExercises(Outcome outcome) {
        Failure cause = Failure.of(outcome, "The one cause.").at(new Location("Shelf.java", 2));
        String report = render(
                submission(
                        testClass(
                                "One",
                                IntStream.range(0, 30).mapToObj(i -> i < 20 ? test("a" + i, cause) : test("a" + i))),
                        testClass("Two", IntStream.range(0, 10).mapToObj(i -> test("b" + i, cause)))),
                context(Language.EN));
        assertThat(report)
                .containsOnlyOnce("The one cause.")
                .contains("1. a0 (One), 30 points to gain", "Also hits | all of Two; a1; a2; a3; and 16 more");
        assertThat(report.lines()).hasSizeLessThan(22);
    }

    @Test
    void aSharedCauseHidesNoOtherFailureAndEveryLostPointIsInOneProblem() {
        var random = new Random(2);
        List<Outcome> outcomes = List.of(Outcome.WRONG_ANSWER, Outcome.EXCEPTION, Outcome.NOT_WRITTEN);
        for (int round = 0; round < 100; round++) {
            SubmissionResult result = submission(testClass(
                    "One",
                    IntStream.range(0, 6)
                            .mapToObj(i -> test(
                                    "t" + i,
                                    random.ints(2, 0, 9)
                                            .mapToObj(n -> Failure.of(outcomes.get(n % 3), "Why.")
                                                    .at(new Location("A.java", n / 3)))
                                            .toArray(Failure[]::new)))));
            Triage triage = Triage.of(result);
            List<Problem> all = Stream.concat(triage.problems().stream(), triage.unwritten().stream())
                    .toList();
            assertThat(Points.sum(all, Problem::atStake)).isEqualTo(Points.of(12));
            assertThat(triage.problems())
                    .filteredOn(problem -> problem.questions().size() > 1)
                    .allSatisfy(shared -> assertThat(shared.losses())
                            .extracting(Loss::failure)
                            .containsOnly(shared.failure()));
        }
    }

    @Test
    void onlyTheUnwrittenMethodIsStillToWrite() {
        Failure stub = Failure.of(Outcome.NOT_WRITTEN, "Not written.").at(new Location("Shapes.java", 9));
        assertThat(english(failed("area", stub.through("show")), failed("show", stub)))
                .contains("""
                Still to write:
                  - Shapes: show

                Waiting:
                  - area: cannot be checked until show is written.

                Next, write show (Shapes)""");
        Failure add = stub.through("Shelf.add");
        assertThat(english(test("is fine"), test("takes one", add), test("takes two", add)))
                .contains("Still to write:\n  - Shapes: Shelf.add\n\nNext, write Shelf.add");
    }

    @Test
    void aQuestionGivenByHandHasNoPointsUntilItIsMarked() {
        assertThat(english(passed("area"), byHand("style", 0)))
                .contains("style ?/2", "Provisional score: 2 / 4", "To be marked by hand:\n  - style: 2 points");
    }

    @Test
    void manyFailuresAreNoWall() {
        Failure tall = wrong().on("row\n".repeat(500));
        String report = english(
                IntStream.range(0, 30).mapToObj(i -> failed("q" + i, tall)).toArray(QuestionResult[]::new));
        assertThat(report)
                .contains(
                        "3. q2", "  - q3 (Shapes)", "and 19 more, in the HTML report", "more lines in the HTML report")
                .doesNotContain("4. q3");
        assertThat(report.lines().count()).isLessThan(160);
    }

    @Test
    void methodsThatBlameEachOtherAreBothShown() {
        assertThat(english(failed("a", wrong().through("b")), failed("b", wrong().through("a"))))
                .contains("1. a", "2. b");
    }

    @Test
    void aFlaggedScoreIsProvisional() {
        SubmissionResult result = Samples.with(
                submission(exercise(failed("area", Failure.of(Outcome.NOT_GRADED, "Not graded.")))),
                List.of(new Note("renamed", "A file was renamed.")),
                List.of(new Note("empty", "The upload is empty.")));
        assertThat(render(result, context(Language.EN))).endsWith("""
                Provisional score: 0 / 2  (0 / 20)

                Flagged for the instructor to look at:
                  - The upload is empty.

                Put right before grading, at no cost:
                  - A file was renamed.
                """);
    }

    @Test
    void aStudentsTextNeverStartsALineOrMovesTheCursor() {
        List<String> pieces = List.of("::error::", "\n", "\r", " ", "\u001b[2J", "##[error]", "\u2028", "x".repeat(60));
        var random = new Random(1);
        for (int round = 0; round < 300; round++) {
            String text =
                    random.ints(12, 0, pieces.size()).mapToObj(pieces::get).collect(Collectors.joining());
            Failure failure = Failure.of(Outcome.EXCEPTION, text)
                    .on(text)
                    .comparing(text, text)
                    .at(new Location(text, 1));
            List<Note> notes = List.of(new Note("note", text));
            String report = render(
                    Samples.with(submission(exercise(failed("area", failure))), notes, notes), context(Language.EN));
            assertThat(report).doesNotContain("\r", "\u001b", "\u2028", "##[");
            assertThat(report.lines()).noneMatch(line -> line.strip().startsWith("::"));
        }
    }
}
