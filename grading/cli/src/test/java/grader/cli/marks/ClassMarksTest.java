package grader.cli.marks;

import static grader.cli.results.Samples.add;
import static grader.cli.results.Samples.flagged;
import static grader.cli.results.Samples.full;
import static grader.cli.results.Samples.results;
import static grader.cli.results.Samples.roster;
import static grader.cli.results.Samples.set;
import static grader.cli.results.Samples.submission;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import grader.cli.results.Adjustment;
import grader.cli.results.Results;
import grader.cli.results.RosterRow;
import grader.results.Points;
import grader.text.Language;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class ClassMarksTest {
    private static final Results RUN =
            results(submission("pair", 10, 5, 10, 5), full("Élève Trois_12"), flagged("broken"));
    private static final List<RosterRow> ROSTER = roster("pair|Ann|A", "PAIR.zip|Bob|A", "|TROIS Eleve|B", "|Dan|B");

    private static ClassMarks marks(Adjustment... adjustments) {
        return ClassMarks.of(RUN.with(ROSTER, List.of(adjustments)), Language.EN);
    }

    private static Student student(String name, Adjustment... adjustments) {
        return marks(adjustments)
                .only(one -> one.name().equals(name))
                .students()
                .get(0);
    }

    /** The total, then each exercise followed by its questions. */
    static String row(Student student) {
        return student.points().stream()
                .map(points -> points.map(Points::toString).orElse("-"))
                .collect(Collectors.joining(" "));
    }

    @Test
    void withoutGradedWorkARowHoldsOnlyWhatSomebodyGave() {
        for (String name : List.of("Dan", "broken")) {
            assertThat(row(student(name, set(name, "shapes", 15)))).isEqualTo("15 15 - - - - -");
            assertThat(row(student(name, set(name, "shapes", 15), set(name, "sum", 4), add(name, "", -2))))
                    .isEqualTo("17 15 - - 4 4 -");
            assertThat(row(student(name, add(name, "", 0), add(name, "lists", -1))))
                    .isEqualTo("0 - - - - - -");
        }
        ClassMarks marks = marks(set("Dan", "shapes", 15));
        assertThat(marks.statistics(marks.total().parts().getLast()).lowest()).isEqualTo(Points.of(15));
    }

    @Test
    void aGroupIsOneHoweverItIsSpeltAndNumbersSortAsNumbers() {
        Results groups =
                RUN.with(roster("|A|g 01", "|B|G10", "|C|G1", "|D|G1", "|E|G2", "|F|G1.0", "|G|G1+"), List.of());
        assertThat(ClassMarks.of(groups, Language.EN).byGroup().keySet())
                .containsExactly("G1", "G1+", "G1.0", "G2", "G10");
    }

    @Test
    void theRosterNamesPairsAbsenteesAndStrangers() {
        assertThat(marks().students())
                .extracting(Student::name, Student::submissionId, Student::status, Student::mark)
                .containsExactly(
                        tuple("Ann", "pair", Status.GRADED, Optional.of(Points.of(30))),
                        tuple("Bob", "pair", Status.GRADED, Optional.of(Points.of(30))),
                        tuple("broken", "broken", Status.FLAGGED, Optional.empty()),
                        tuple("Dan", "", Status.ABSENT, Optional.empty()),
                        tuple("TROIS Eleve", "Élève Trois_12", Status.GRADED, Optional.of(Points.of(50))));
        assertThat(marks().unlisted()).containsExactly("broken");
        assertThat(marks().byGroup()).containsOnlyKeys("A", "B");
    }

    @Test
    void studentsWithoutAMarkCountInNoFigure() {
        Statistics total = marks().statistics(marks().total());
        assertThat(List.of(total.mean(), total.median(), total.lowest(), total.highest()))
                .hasToString("[36.67, 30, 30, 50]");
        assertThat(total.histogram()).containsExactly(0, 0, 0, 0, 0, 0, 2, 0, 0, 1);
        assertThat(total.successPercent()).isEqualTo(100.0 / 3);
    }

    @Test
    void aPenaltyAlsoAppliesToPointsWonOnAppeal() {
        var late = new Adjustment("ann", "", Adjustment.Kind.PERCENT, Points.of(-10), "late");
        Student ann = student("Ann", late, set("Ann", "sum", 20));
        assertThat(ann.adjustments())
                .containsExactly("lists/sum: from 10 to 20 (appeal)", "Total: from 40 to 36 (late)");
        assertThat(row(ann)).isEqualTo("36 15 10 5 25 20 5");
    }

    @Test
    void anAdjustmentGoesToOnePartnerOrToTheSubmission() {
        assertThat(student("Bob", add("Ann", "", -5)).mark()).contains(Points.of(30));
        assertThat(student("Ann", add("Ann", "", -5)).reportId()).isNotEqualTo("pair");
        assertThat(student("Bob", add("pair", "", -5)).mark()).contains(Points.of(25));
    }

    @Test
    void onlyAMarkOrAnExplicitAcceptanceSettlesAFlag() {
        assertThat(student("broken", add("broken", "", -5)).mark()).isEmpty();
        assertThat(student("broken", set("broken", "sum", 20)).mark()).isEmpty();
        assertThat(row(student("broken", set("broken", "", 12)))).isEqualTo("12 - - - - - -");
        assertThat(student("broken", add("broken", "", 0)).mark()).contains(Points.ZERO);
        assertThat(student("Dan", set("Dan", "", 0)).mark()).contains(Points.ZERO);
    }

    @Test
    void aRowThatMatchesNothingIsNamed() {
        assertThatThrownBy(() -> marks(add("Eve", "", 1)))
                .hasMessage("The adjustment for \"Eve\" matches no student and no submission.");
        assertThatThrownBy(() -> marks(add("Ann", "area", 1)))
                .hasMessageEndingWith("write one of shapes/area, lists/area.");
        assertThatThrownBy(() -> marks(add("Ann", "volume", 1))).hasMessageContaining("\"volume\", which is neither");
        assertThatThrownBy(() -> marks(set("Ann", "shapes", 21)))
                .hasMessage("The adjustment for \"Ann\" gives 21 points where the maximum is 20.");
        assertThatThrownBy(() -> ClassMarks.of(RUN.with(roster("lost|Eve|"), List.of()), Language.EN))
                .hasMessageStartingWith("The roster gives \"Eve\" the submission \"lost\", which is not in the class");
    }

    @Test
    void namesakesAreNeverGuessed() {
        Results twins = results(full("Same Name_1"), full("Same Name_2"));
        assertThatThrownBy(() -> ClassMarks.of(twins.with(roster("|Same Name|"), List.of()), Language.EN))
                .hasMessageContaining("fits both \"Same Name_1\" and \"Same Name_2\"");
        assertThatThrownBy(() -> ClassMarks.of(twins.with(List.of(), List.of(add("same name", "", 1))), Language.EN))
                .hasMessageContaining("fits both \"Same Name_1\" and \"Same Name_2\"");
    }

    @Test
    void aShardLeavesTheRosterForTheMerge() {
        Results shard = RUN.with(roster("elsewhere|Eve|"), List.of()).inShard(new Results.Shard(1, 2));
        assertThat(ClassMarks.of(shard, Language.EN).students()).hasSize(3);
    }

    @Test
    void anyAdjustmentsKeepEveryPartInRangeAndLeaveOthersAlone() {
        var random = new Random(1);
        List<String> parts = List.of("", "shapes", "lists", "sum", "perimeter", "lists/area");
        for (int round = 0; round < 300; round++) {
            Adjustment[] adjustments = random.ints(4, 0, parts.size())
                    .mapToObj(i -> random.nextBoolean()
                            ? add("Ann", parts.get(i), random.nextInt(81) - 40)
                            : set("Ann", parts.get(i), random.nextInt(11)))
                    .toArray(Adjustment[]::new);
            Student ann = student("Ann", adjustments);
            assertThat(marks().total().all())
                    .allSatisfy(
                            part -> assertThat(ann.points(part).orElseThrow()).isBetween(Points.ZERO, part.max()));
            assertThat(student("Bob", adjustments)).isEqualTo(student("Bob"));
        }
    }
}
