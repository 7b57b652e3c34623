package grader.cli.publish;

import static grader.cli.results.Samples.add;
import static grader.cli.results.Samples.flagged;
import static grader.cli.results.Samples.full;
import static grader.cli.results.Samples.publish;
import static grader.cli.results.Samples.results;
import static grader.cli.results.Samples.roster;
import static grader.cli.results.Samples.submission;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import grader.cli.options.UserError;
import grader.cli.results.Adjustment;
import grader.cli.results.Results;
import grader.cli.results.RosterRow;
import grader.cli.results.Samples;
import grader.cli.store.OutputFolder;
import grader.results.GradedSource;
import grader.results.Points;
import grader.results.QuestionResult;
import grader.results.SubmissionResult;
import grader.text.Language;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PublisherTest {
    private static final List<RosterRow> ROSTER = roster("pair|Ann|A", "pair|Bob|A", "broken|Cat|B", "|Dan|B");

    @TempDir
    Path out;

    private static Results run(Language language, Adjustment... adjustments) {
        return results(language, submission("pair", 10, 2.5, 10, 10), flagged("broken"), full("extra"))
                .with(ROSTER, List.of(adjustments));
    }

    private String read(String name) throws IOException {
        return Files.readString(out.resolve(name));
    }

    @Test
    void theTerminalShowsExercisesThenWhoNeedsAttention() {
        assertThat(ClassTable.render(run(Language.EN))).isEqualTo("""
                Exercise  Out of   Mean  Median  Lowest  Highest  Full points
                Shapes        20     15    12.5    12.5       20          33%
                Lists         30  23.33      20      20       30          33%
                Total         50  38.33    32.5    32.5       50          33%

                Students with a mark: 3 of 5. Mean: 38.33 / 50 (15.33 / 20).

                Flagged, without a mark yet (1). Grade a mended upload, or give a mark with --adjust.
                  - Cat: The upload is empty.

                Not on the roster (1). They are graded under the name of the submission.
                  - extra

                Nothing handed in (1). They have no mark, unless you give one with --adjust.
                  - Dan
                """);
    }

    @Test
    void theGradebookFollowsTheLanguageAndHasNoSilentZero() throws IOException {
        publish(run(Language.FR, add("Ann", "", -2)), out);
        assertThat(read("gradebook.csv")).isEqualTo("""
                \uFEFFÉtudiant;Groupe;Rendu;État;Note /50;Sur 20;Note automatique /50;Remarques;\
                shapes /20;lists /30;shapes/area /10;shapes/perimeter /10;lists/sum /20;lists/area /10
                Ann;A;pair;ajusté;30,5;12,2;32,5;Total : de 32,5 à 30,5 (late);12,5;20;10;2,5;10;10
                Bob;A;pair;noté;32,5;13;32,5;;12,5;20;10;2,5;10;10
                Cat;B;broken;à vérifier;;;;The upload is empty.;;;;;;
                Dan;B;;rien rendu;;;;;;;;;;
                extra;;extra;noté;50;20;50;;20;30;10;10;20;10
                """.replace("\n", "\r\n"));
        publish(run(Language.EN), out);
        assertThat(read("gradebook.csv")).contains("\r\nBob,A,pair,graded,32.5,13,32.5,,12.5,");
    }

    @Test
    void junitXmlHasTheStudentAsClassAndFlagsAsErrors() throws IOException {
        publish(run(Language.EN), out);
        assertThat(read("junit.xml"))
                .contains("""
                <testsuite name="Bob" tests="3" failures="3" errors="0" skipped="0">
                  <testcase classname="Bob" name="total"><failure message="32.5 / 50">32.5 / 50</failure></testcase>
                  <testcase classname="Bob" name="shapes"><failure message="12.5 / 20">12.5 / 20
                perimeter 2.5 / 10</failure></testcase>
                """, """
                <testsuite name="Cat" tests="1" failures="0" errors="1" skipped="0">
                  <testcase classname="Cat" name="total"><error message="flagged">flagged
                The upload is empty.</error></testcase>
                """, "<skipped message=\"nothing handed in\">", "name=\"lists\"><system-out>30 / 30<");
    }

    @Test
    void theSummaryPutsAttentionFirst() throws IOException {
        publish(run(Language.EN), out);
        assertThat(read("summary.md"))
                .startsWith("## Class results\n\nStudents with a mark: 3 of 5.")
                .containsSubsequence(
                        "### Flagged, without a mark yet (1)",
                        "- <b>Cat</b> The upload is empty.",
                        "| Shapes | 20 | 15 | 12.5 | 12.5 | 20 | 33% |",
                        "| perimeter (Shapes) | 10 | 5 | 33% |\n| sum (Lists) |",
                        "- 2 × sum: Your sum is halved.",
                        "| Cat |  | flagged |",
                        "Seed 42, checks v1.");
    }

    @Test
    void theSummaryOfAHugeClassFitsGitHubsLimit() {
        var submissions = IntStream.range(0, 3000)
                .mapToObj(i -> i % 2 == 0 ? full("語".repeat(200) + i) : flagged("*".repeat(200) + i))
                .toArray(SubmissionResult[]::new);
        String summary = MarkdownSummary.render(ClassView.of(results(submissions)));
        assertThat(summary).contains("and 2500 more, on the class page");
        assertThat(summary.getBytes(StandardCharsets.UTF_8).length).isLessThan(1 << 20);
    }

    @Test
    void aPartnerNeverReadsTheOthersAdjustmentAndAWithdrawnOneLeavesNoPage() throws IOException {
        publish(run(Language.EN, add("Ann", "", -2)), out);
        Path own = out.resolve(OutputFolder.report("pair/Ann"));
        assertThat(Files.readString(own))
                .contains("<b>30.5</b>", "Automatic mark: 32.5 / 50", "Total: from 32.5 to 30.5 (late)");
        assertThat(read("reports/pair.html")).contains("<b>32.5</b>").doesNotContain("(late)", "extra", "broken");

        publish(run(Language.EN, add("pair", "", -1)), out);
        assertThat(own).doesNotExist();
        assertThat(read("reports/pair.html")).contains("<b>31.5</b>");

        publish(run(Language.EN, add("Ann", "", -2), add("Bob", "", -3)), out);
        assertThat(out.resolve("reports/pair.html")).doesNotExist();
    }

    @Test
    void aPartnersOwnPageBearsTheirNameAndNotTheUploaders() throws IOException {
        List<RosterRow> pair = roster("Ann A_1|Ann A|", "Ann A_1|Bob B|");
        publish(results(full("Ann A_1")).with(pair, List.of(add("Bob B", "", -2))), out);
        assertThat(read(OutputFolder.report("Ann A_1/Bob B"))).contains("Bob B").doesNotContain("Ann A");
    }

    @Test
    void aClassWithoutAnyMarkIsStillPublished() throws IOException {
        publish(results(flagged("broken")), out);
        assertThat(read("index.html")).contains("Flagged, without a mark yet (1)");
        assertThat(read("reports/broken.html")).contains("Provisional: this is not your mark yet.");
        publish(results().inShard(new Results.Shard(2, 9)), out);
        assertThat(read("index.html")).contains("This is only part 2/9 of the class");
    }

    @Test
    void whileMarkingByHandIsAwaitedTheAutomaticFiguresAreShownAndNoMarkIs() throws IOException {
        var style = new QuestionResult("style", Points.ZERO, Points.of(5), List.of(), List.of(), null, true);
        SubmissionResult graded = submission(
                "ann", Samples.exercise("shapes", Samples.question("area", 4, 10)), Samples.exercise("hand", style));
        Results run = results(new SubmissionResult(
                "ann",
                graded.points(),
                graded.maxPoints(),
                graded.exercises(),
                List.of(),
                List.of(),
                List.of(new GradedSource("A.java", "0", 1, List.of()))));
        assertThat(ClassTable.render(run))
                .containsPattern("Shapes +10 +4 ")
                .containsPattern("Total +15 +- ")
                .contains("To mark by hand (1).");
        publish(run, out);
        assertThat(read("index.html")).contains("href=\"marking.html\"", "<b>4 / 10</b>", "[null,400,400,null,null]");
        assertThat(read("reports/ann.html")).contains("Provisional", "?/5");
    }

    @Test
    void aBadAdjustmentWritesNothing() {
        assertThatThrownBy(() -> publish(run(Language.EN, add("Eve", "", 1)), out))
                .isInstanceOf(UserError.class);
        assertThat(out.resolve("reports")).doesNotExist();
    }

    @ParameterizedTest
    @CsvSource({"0, 0%", "0.03, 1%", "49.5, 50%", "99.97, 99%", "100, 100%"})
    void aRateIsOnlyRoundForNobodyOrEverybody(double rate, String shown) {
        assertThat(new Figures(Language.EN).percent(rate)).isEqualTo(shown);
    }
}
