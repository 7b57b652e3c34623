package grader.cli.compare;

import static grader.cli.results.Samples.add;
import static grader.cli.results.Samples.exercise;
import static grader.cli.results.Samples.flagged;
import static grader.cli.results.Samples.full;
import static grader.cli.results.Samples.grade;
import static grader.cli.results.Samples.publish;
import static grader.cli.results.Samples.question;
import static grader.cli.results.Samples.results;
import static grader.cli.results.Samples.roster;
import static grader.cli.results.Samples.submission;
import static org.assertj.core.api.Assertions.assertThat;

import grader.cli.marks.ClassMarks;
import grader.cli.marks.Student;
import grader.cli.results.Results;
import grader.cli.results.RosterRow;
import grader.cli.results.Samples;
import grader.results.SubmissionResult;
import grader.text.Language;
import grader.text.Messages;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CompareTest {
    private static final Results FIRST = results(
            submission("ann", 5, 5, 10, 10), full("bob"), full("cat"), flagged("dan"), submission("eve", 0, 0, 0, 0));
    private static final Results SECOND =
            results(full("ann"), submission("bob", 10, 10, 15, 10), full("cat"), full("dan"), full("fay"));

    @TempDir
    Path folder;

    private Samples.Output compare(Results before, Results after, String... options) {
        var arguments = new ArrayList<Object>(List.of("compare", "--lang", "en", "--out", folder));
        arguments.add(publish(before, folder.resolve("one")));
        arguments.add(publish(after, folder.resolve("two")).resolve("results.json"));
        arguments.addAll(List.of(options));
        return grade(arguments.toArray());
    }

    @Test
    void twoRunsPerExerciseQuestionAndStudent() {
        assertThat(compare(FIRST, SECOND).out())
                .contains(
                        "(4 of 5 students with a mark, 1 flagged)",
                        "on both sides (3) went from 43.33 / 50 to 48.33 / 50.")
                .doesNotContain("! ")
                .contains("""
                        Mean            Before    After  Change  Full before  Full after  Change
                        Shapes       12.5 / 20  20 / 20    +7.5          50%        100%    +50%
                          area       6.25 / 10  10 / 10   +3.75          50%        100%    +50%
                          perimeter  6.25 / 10  10 / 10   +3.75          50%        100%    +50%
                        Lists          20 / 30  29 / 30      +9          50%         80%    +30%
                          sum        12.5 / 20  19 / 20    +6.5          50%         80%    +30%
                          area        7.5 / 10  10 / 10    +2.5          75%        100%    +25%
                        Total        32.5 / 50  49 / 50   +16.5          50%         80%    +30%

                        Went down (1)
                          - bob: 50 -> 45 (lists -5)

                        Went up (1)
                          - ann: 30 -> 50 (shapes +10, lists +10)

                        Without a mark before or after (1)
                          - dan: flagged -> 50

                        Missing after (1)
                          - eve: 0

                        New (1)
                          - fay: 50

                        Same mark (1)

                        Who moved, by question
                          - area (Shapes): ann (+5)
                          - perimeter (Shapes): ann (+5)
                          - sum (Lists): bob (-5), ann (+10)
                        """);
        assertThat(folder.resolve("comparison.html"))
                .content(StandardCharsets.UTF_8)
                .contains("Went down (1)");
    }

    @Test
    void otherSeedsChecksAndRubricsAreSaid() {
        SubmissionResult shorter =
                submission("ann", exercise("shapes", question("area", 20, 20), question("volume", 0, 5)));
        Results other = Results.of(7, Language.FR, "v2", List.of("shapes"), List.of(shorter));
        assertThat(compare(FIRST, other).out().replace("\n! ", " ").replaceAll(" +", " "))
                .contains(
                        "The seeds differ (42 and 7)",
                        "The versions of the checks differ",
                        "The rubrics differ (lists, shapes/area, shapes/perimeter, shapes/volume).",
                        " area 5 / 10 20 / 20 +50%",
                        " volume - 0 / 5 -",
                        "Lists 20 / 30 - -",
                        "ann: 30 -> 20 (shapes +30%)");
    }

    @Test
    void twoStudentsByNameOrAsTwoSingleResults() {
        String table = """
                Points           ann      bob  Change
                Shapes       10 / 20  20 / 20     +10
                """;
        assertThat(compare(FIRST, FIRST, "--students", "ANN", "bob").out())
                .containsSubsequence("- ann: ", "one (graded)\n- bob: ", table)
                .doesNotContain("Before", "After");
        assertThat(compare(results(submission("x", 5, 5, 0, 0)), results(full("y")))
                        .out())
                .contains("- x: ", "- y: ", "Shapes       10 / 20  20 / 20     +10")
                .doesNotContain("New");
        assertThat(compare(FIRST, SECOND, "--students", "dan", "dan").out())
                .containsSubsequence("Before: dan, in ", "one (flagged)")
                .containsPattern("Total +- +50 / 50 +-");
    }

    @Test
    void twoGroupsOfOneRunWithItsAdjustments() {
        Results run = SECOND.with(roster("|ann|A", "|bob|A", "|cat|B", "|dan|B"), List.of(add("cat", "", -10)));
        assertThat(compare(run, run, "--groups", "a", "b").out())
                .containsPattern("Total +47.5 / 50 +45 / 50 +-2.5")
                .containsPattern("Mean +A +B +Change +Full: A +Full: B")
                .doesNotContain("Missing", "New", "Before");
    }

    @Test
    void partnersGoByBothTheirNames() {
        Results pairs = results(submission("x", 5, 5, 0, 0), full("y"))
                .with(roster("x|Ann|", "x|Abe|", "y|Bea|", "y|Ben|"), List.of());
        assertThat(compare(pairs, pairs, "--students", "x", "y").out())
                .containsPattern("Points +Abe & Ann +Bea & Ben +Change\n");
        assertThat(folder.resolve("comparison.html"))
                .content()
                .contains("Abe &amp; Ann")
                .doesNotContain("Before", "After");
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aResitIsComparedWithItsOwnStudentsButAnotherYearIsNot(boolean withRoster) {
        List<RosterRow> names = withRoster ? roster("|ann|", "|bob|", "|cat|", "|eve|", "|fay|") : List.of();
        Results whole = results(
                        submission("ann", 0, 0, 0, 10),
                        full("bob"),
                        full("cat"),
                        submission("eve", 0, 0, 0, 0),
                        full("fay"))
                .with(names, List.of());
        Results resit = results(submission("ann", 10, 0, 0, 10), submission("eve", 10, 10, 0, 0))
                .with(names, List.of());
        assertThat(compare(whole, resit).out())
                .contains("those with a mark on both sides (2)", "eve: 0 -> 20")
                .containsPattern("Total +5 / 50 +20 / 50 +\\+15")
                .doesNotContain("bob");
        assertThat(compare(resit, whole).out())
                .containsPattern("Total +20 / 50 +5 / 50 +-15")
                .doesNotContain("bob");
        assertThat(compare(whole, results(full("eve"), full("new-1"), full("new-2")))
                        .out())
                .containsPattern("Total +32 / 50 +50 / 50");
    }

    @Test
    void aStudentIsFollowedAcrossAssignmentsAndRostersButNotGuessed() {
        Results before = results(
                full("First Student_1"), full("repo"), full("student_01"), full("Same Name_2"), full("Same Name_3"));
        Results after = results(full("First Student_91"), full("repo"), full("student_02"), full("Same Name_92"))
                .with(roster("repo|Ann|", "repo|Bob|"), List.of());
        assertThat(compare(before, after).out()).contains("Same mark (3)", "Missing after (3)", "New (2)");
        Results nextYear = results(full("repo")).with(roster("repo|Cat|"), List.of());
        assertThat(compare(after, nextYear).out()).contains("New (1)").doesNotContain("Same mark");
    }

    @Test
    void badInputGetsOneSentenceAndDestroysNothing() throws IOException {
        assertThat(compare(FIRST, FIRST, "--students", "ann", "zed").err()).endsWith("has no student \"zed\".\n");
        assertThat(compare(FIRST, FIRST, "--groups", "A", "B").err()).contains("has no groups");
        assertThat(compare(FIRST, results()).err()).endsWith("holds no submission.\n");
        assertThat(grade("compare", folder, "--lang", "fr").err())
                .isEqualTo("grade: Indiquez deux corrections, ou bien --groups A B, ou bien --students A B.\n");

        Path mine = Files.writeString(folder.resolve("comparison.html"), "mine");
        assertThat(compare(FIRST, SECOND).status()).isEqualTo(2);
        assertThat(mine).hasContent("mine");
    }

    @Test
    void swappingTheSidesSwapsUpAndDownAndLosesNobody() {
        var random = new Random(5);
        Messages messages = Messages.of(Movement.class, Language.EN);
        for (int round = 0; round < 50; round++) {
            Side one = randomSide(random);
            Side two = randomSide(random);
            Map<String, Set<String>> forth = names(Movement.all(
                    one, two, new Pairing(one.marks().students(), two.marks().students()), messages));
            Map<String, Set<String>> back = names(Movement.all(
                    two, one, new Pairing(two.marks().students(), one.marks().students()), messages));
            assertThat(forth.get("up")).isEqualTo(back.get("down"));
            assertThat(forth.get("added")).isEqualTo(back.get("missing"));
            assertThat(forth.values().stream().flatMap(Set::stream))
                    .doesNotHaveDuplicates()
                    .containsAll(
                            one.marks().students().stream().map(Student::name).toList());
        }
    }

    private static Side randomSide(Random random) {
        Results run = results(random.ints(0, 30)
                .distinct()
                .limit(20)
                .mapToObj(i -> random.nextInt(8) == 0 ? flagged("s" + i) : Samples.random("s" + i, random))
                .toArray(SubmissionResult[]::new));
        return new Side("run", "", run, ClassMarks.of(run, Language.EN));
    }

    private static Map<String, Set<String>> names(List<Movement> movements) {
        return movements.stream()
                .collect(Collectors.toMap(
                        Movement::kind,
                        movement -> movement.moves().stream()
                                .map(Movement.Move::name)
                                .collect(Collectors.toSet())));
    }
}
