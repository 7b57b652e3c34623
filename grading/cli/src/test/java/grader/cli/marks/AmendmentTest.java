package grader.cli.marks;

import static grader.cli.results.Samples.exercise;
import static grader.cli.results.Samples.flagged;
import static grader.cli.results.Samples.full;
import static grader.cli.results.Samples.question;
import static grader.cli.results.Samples.submission;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** An adjustment stays with the student and the work that it was made for. */
class AmendmentTest {
    @TempDir
    private Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ann,,0,,nothing to grade | 0  | 0
            ann,sum,15,,appeal       | 35 | 45
            ann,shapes,,-5,copied    | 25 | 45
            ann,,,0,looked at        | 30 | 50
            ann,,,2,bonus            | 32 | 50
            """)
    void whatWasAboutTheWorkIsAskedAgainUntilItIsConfirmed(String row, String before, String confirmed) {
        Term term = new Term(folder, submission("ann", 10, 5, 10, 5), full("bob")).adjust(row);
        assertThat(term.mark("ann")).isEqualTo(before);

        assertThat(term.upload(full("ann"), "v2").mark("ann")).isEqualTo("TO_CONFIRM");
        assertThat(term.student("ann").awaited()).singleElement().asString().contains("made for other work");
        assertThat(term.adjust(row, "bob,,,-1,late").mark("ann")).isEqualTo("TO_CONFIRM");
        assertThat(term.adjust(row.replace("ann", "ANN")).mark("ann")).isEqualTo("TO_CONFIRM");
        assertThat(term.confirm("bob").notices()).containsExactly("Nothing awaited confirmation for \"bob\".");

        assertThat(term.confirm("ann").mark("ann")).isEqualTo(confirmed);
        assertThat(term.adjust(row).mark("ann")).isEqualTo(confirmed);
        assertThat(term.upload(full("ann"), "v3").mark("ann")).isEqualTo("TO_CONFIRM");
    }

    @Test
    void changingOrDeletingTheRowAnswersToo() {
        Term term = new Term(folder, flagged("ann")).adjust("ann,,0,,nothing to grade");
        term.upload(full("ann"), "v2");

        assertThat(term.adjust("ann,,25,,half marks").mark("ann")).isEqualTo("25");
        assertThat(term.adjust().mark("ann")).isEqualTo("50");
        assertThat(term.notices()).containsExactly("Earlier adjustments changed or dropped (1): ann");
    }

    @Test
    void aLatePenaltyOutlastsAResubmissionAndARegradeChangesNothing() {
        Term term = new Term(folder, submission("ann", 10, 5, 10, 5), submission("bob", 0, 0, 0, 0))
                .adjust("ann,,,-10%,late", "bob,sum,20,,appeal");

        term.upload(full("ann"), "v2").upload(submission("bob", 10, 0, 0, 0), "v1");

        assertThat(term.mark("ann")).isEqualTo("45");
        assertThat(term.mark("bob")).isEqualTo("30");
    }

    @Test
    void newPointsAreAskedAgainWhenTheirMaximumChanges() {
        Term term = new Term(folder, submission("ann", exercise("shapes", question("area", 4, 10))))
                .adjust("ann,,9,,appeal");

        assertThat(term.upload(submission("ann", 4, 10, 20, 10), "v1").mark("ann"))
                .isEqualTo("TO_CONFIRM");
        assertThat(term.adjust("ann,shapes/area,9,,appeal").mark("ann")).isEqualTo("49");
    }

    @Test
    void aZeroForAnAbsenteeIsAskedAgainWhenTheWorkComes() {
        Term term = new Term(folder, full("bob")).roster("|Ann|", "|Bob|").adjust("Ann,,0,,nothing handed in");
        assertThat(term.mark("Ann")).isEqualTo("0");

        assertThat(term.upload(full("ann"), "v1").mark("Ann")).isEqualTo("TO_CONFIRM");
    }

    @Test
    void aLatecomerWhoseNameFitsBetterDoesNotInheritIt() {
        Term term = new Term(folder, full("First Last_12")).adjust("last first,,,-5,late");

        term.upload(full("last first"), "v1")
                .upload(full("First Last_15"), "v1")
                .adjust("last first,,,-5,late");

        assertThat(term.mark("First Last_12")).isEqualTo("45");
        assertThat(term.mark("last first")).isEqualTo("50");
        assertThat(term.mark("First Last_15")).isEqualTo("50");
    }

    @Test
    void aNewRosterMovesNoAdjustmentInSilence() {
        Term term = new Term(folder, full("x"), full("y"))
                .roster("x|Ann|", "y|Bob|")
                .adjust("Ann,,,-5,late");

        assertThat(term.roster("x|ANN|", "y|Bob|").mark("ANN")).isEqualTo("45");
        assertThat(term.roster("x|Bob|", "y|Ann|").mark("Ann")).isEqualTo("TO_CONFIRM");
        assertThat(term.mark("Bob")).isEqualTo("50");
        assertThat(term.roster("y|Ann|").mark("Ann")).isEqualTo("45");
        assertThatThrownBy(() -> term.roster("x|Cat|", "y|ann|").mark("ann"))
                .hasMessageStartingWith("An adjustment was made for \"Ann\", who is no longer in the class");
        assertThat(term.adjust("Cat,,,-5,late").mark("Cat")).isEqualTo("45");
    }

    @Test
    void severalSheetsCombineAndDisagreeAloud() {
        Term term = new Term(folder, full("ann"), full("bob"));
        Path late = term.sheet("late.csv", "ann,,,-5,late");
        Path appeals = term.sheet("appeals.csv", "bob,sum,10,,copied", "ann,,,-5,late");

        term.give(late, appeals);

        assertThat(term.mark("ann")).isEqualTo("45");
        assertThat(term.mark("bob")).isEqualTo("40");
        assertThatThrownBy(() -> term.give(appeals, term.sheet("more.csv", "ann,,,-1,x", "Bob,lists/sum,12,,copied")))
                .hasMessageContainingAll("appeals.csv, row 2", "more.csv, row 3");
        assertThatThrownBy(() -> term.adjust("ann,,,-1,x", "eve,,,-1,x"))
                .hasMessageEndingWith(
                        "adjustments.csv, row 3: The adjustment for \"eve\" matches no student and no submission.");
    }
}
