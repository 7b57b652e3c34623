package grader.report;

import static grader.report.Samples.context;
import static grader.report.Samples.exercise;
import static grader.report.Samples.failed;
import static grader.report.Samples.passed;
import static grader.report.Samples.submission;
import static grader.report.Samples.unwritten;
import static grader.report.Samples.wrong;
import static org.assertj.core.api.Assertions.assertThat;

import grader.results.Failure;
import grader.results.Location;
import grader.results.Note;
import grader.results.Outcome;
import grader.results.QuestionResult;
import grader.results.SubmissionResult;
import grader.text.Language;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class TextReportTest {
    private static String english(QuestionResult... questions) {
        return TextReport.render(submission(exercise(questions)), context(Language.EN));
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
                           Replay    | mvn test -Dexercise=shapes -Dseed=42

                        2. main (Shapes), 2 points to gain: fix perimeter first
                           Check     | works on squares
                           Problem   | The result is wrong.
                           Replay    | mvn test -Dexercise=shapes -Dseed=42

                        Still to write:
                          - Shapes: volume
                        """);
    }

    @Test
    void anUntouchedSkeletonIsCalm() {
        SubmissionResult result = submission(exercise(unwritten("area"), unwritten("compilation")));
        assertThat(TextReport.render(result, context(Language.FR))).isEqualTo("""
                Shapes       0/4
                    area 0/2   compilation 0/2

                Note : 0 / 4  (0 / 20)

                Rien n'est encore écrit : tout le monde commence ainsi. Les questions ci-dessus sont votre liste de
                choses à faire, et le commentaire placé sur chacune, dans le code, dit ce qui est attendu.

                Écrivez maintenant area (Shapes), puis testez cet exercice seul :
                    mvn test -Dexercise=shapes -Dseed=42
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
        assertThat(TextReport.render(result, context(Language.EN))).endsWith("""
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
            String report = TextReport.render(
                    Samples.with(submission(exercise(failed("area", failure))), notes, notes), context(Language.EN));
            assertThat(report).doesNotContain("\r", "\u001b", "\u2028", "##[");
            assertThat(report.lines()).noneMatch(line -> line.strip().startsWith("::"));
        }
    }
}
