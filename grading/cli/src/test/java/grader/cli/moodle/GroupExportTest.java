package grader.cli.moodle;

import static grader.cli.results.Samples.add;
import static grader.cli.results.Samples.flagged;
import static grader.cli.results.Samples.full;
import static grader.cli.results.Samples.results;
import static grader.cli.results.Samples.roster;
import static grader.cli.results.Samples.set;
import static grader.cli.results.Samples.submission;
import static org.assertj.core.api.Assertions.assertThat;

import grader.cli.results.Adjustment;
import grader.cli.results.Results;
import grader.cli.results.RosterRow;
import grader.cli.results.Samples;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Where groups submit, Moodle reads a folder's number as a group's, and gives the file to every member. */
class GroupExportTest {
    /** Ann's participant number is the other group's number, and Cat's is Ann's group's. */
    private static final String WORKSHEET = """
            Identifier,"Full name",Group,Grade,"Maximum Grade","Last modified (grade)","Feedback comments"
            "Participant 2",Ann,"Ann & Bob",,50.00,-,
            "Participant 3",Bob,"Ann & Bob",,50.00,-,
            "Participant 1",Cat,TP1/B2,,50.00,-,
            "Participant 4",Dan,"Default group",,50.00,-,
            """;

    private static final String PAIR = "Ann amp; Bob_1";
    private static final String PAIRS_FILE = "ann bob_1_assignsubmission_file/report.html";
    private static final List<RosterRow> BOTH = roster(PAIR + "|Ann|", PAIR + "|Bob|");

    private Exported moodle;

    @BeforeEach
    void open(@TempDir Path folder) {
        moodle = new Exported(folder);
    }

    private String pairsPage(List<RosterRow> roster, Adjustment... adjustments) throws IOException {
        moodle.export(results(full(PAIR)).with(roster, List.of(adjustments)), WORKSHEET);
        assertThat(moodle.files()).containsOnlyKeys(PAIRS_FILE);
        return moodle.files().get(PAIRS_FILE);
    }

    @Test
    void eachGroupGetsItsOwnReportUnderItsOwnNumber() throws IOException {
        Results run = results(full(PAIR), submission("TP1B2_2", 1, 2, 3, 4), full("Default group"));
        String output = moodle.export(run, WORKSHEET).out();
        assertThat(moodle.grades()).contains("Ann & Bob,50.00", "Cat,TP1/B2,10.00", "Dan,Default group,50.00");
        assertThat(moodle.files())
                .hasSize(2)
                .containsEntry(PAIRS_FILE, moodle.read("run/reports/" + PAIR + ".html"))
                .containsEntry("tp1 b2_2_assignsubmission_file/report.html", moodle.read("run/reports/TP1B2_2.html"));
        assertThat(output).contains("grading page (1):\n  - Dan (4), reports/Default group.html");
    }

    @Test
    void onePartnersAdjustmentIsOnlyInTheirOwnComment() throws IOException {
        assertThat(pairsPage(BOTH, add("Ann", "", -2), set(PAIR, "sum", 19)))
                .contains("(appeal)")
                .doesNotContain("(late)");
        assertThat(moodle.grades().lines().skip(1))
                .satisfiesExactly(
                        ann -> assertThat(ann).contains(",47.00,", "(late)"),
                        bob -> assertThat(bob).contains(",49.00,").doesNotContain("(late)"));
    }

    @Test
    void aGroupWithNoSharedPageGetsOneWithoutAdjustments() throws IOException {
        assertThat(pairsPage(BOTH, add("Ann", "", -2), set("Bob", "", 3)))
                .contains("This page goes to the whole group")
                .doesNotContain("(late)", "(appeal)");
        assertThat(pairsPage(roster(PAIR + "|Ann|"), add("Ann", "", -2))).doesNotContain("(late)");
    }

    @Test
    void aFlagSettledForOnePartnerSendsTheGroupNoProvisionalPage() throws IOException {
        String output = moodle.export(results(flagged(PAIR)).with(BOTH, List.of(set("Ann", "", 30))), WORKSHEET)
                .out();
        assertThat(moodle.files()).isEmpty();
        assertThat(output).contains("- Bob (3), flagged", "- Ann (2), reports/");
    }

    @Test
    void aGroupGetsNoPageThatStillAwaitsPointsByHand() throws IOException {
        List<Adjustment> onPaper = List.of(set("Ann", "", 12), set("Bob", "", 14));
        moodle.export(results(Samples.toMarkByHand(PAIR)).with(BOTH, onPaper), WORKSHEET);
        assertThat(moodle.grades()).contains("Ann & Bob,33.33", "Ann & Bob,38.89");
        assertThat(moodle.files()).isEmpty();
    }

    @Test
    void blindPartnersWithDifferentMarksWaitForTheirNames() throws IOException {
        Results run = results(full(PAIR), full("TP1B2_2")).with(BOTH, List.of(add("Ann", "", -2)));
        String output =
                moodle.export(run, WORKSHEET.replace("Full name", "Site")).out();
        assertThat(moodle.grades().lines().skip(1)).containsExactly("Participant 1,TP1/B2,50.00,50.00,-");
        assertThat(output).contains("Not found in a worksheet without names", "- Ann, adjusted\n  - Bob, graded");
    }

    @Test
    void workThatMoodleDidNotNumberGetsGradesAndNoFile() throws IOException {
        Results run = results(full("repo_2")).with(roster("repo_2|Ann|", "repo_2|Bob|"), List.of());
        String output = moodle.export(run, WORKSHEET).out();
        assertThat(moodle.files()).isEmpty();
        assertThat(output).startsWith("Grades filled in: 2 of 4").endsWith("moodle-grades.csv\n");
    }
}
