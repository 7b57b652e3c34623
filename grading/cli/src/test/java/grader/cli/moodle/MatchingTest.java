package grader.cli.moodle;

import static grader.cli.results.Samples.add;
import static grader.cli.results.Samples.full;
import static grader.cli.results.Samples.results;
import static grader.cli.results.Samples.roster;
import static org.assertj.core.api.Assertions.assertThat;

import grader.cli.marks.ClassMarks;
import grader.cli.marks.Sheet;
import grader.cli.marks.Student;
import grader.cli.results.Results;
import grader.cli.results.RosterRow;
import grader.results.Points;
import grader.text.Language;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class MatchingTest {
    /** Each row is {@code number|name|email|group}; the answer is each one's submission, or a dash. */
    private static List<String> match(Results results, String... rows) {
        List<Participant> participants = Arrays.stream(rows)
                .map(row -> (row + "|||").split("\\|", -1))
                .map(cells -> new Participant(
                        new Sheet.Row(0, List.of()), cells[0], cells[1], List.of(cells[2]), cells[3], Points.of(20)))
                .toList();
        List<Student> students = ClassMarks.of(results, Language.EN).students();
        Map<String, Student> matches = Matching.of(participants, students, MoodleGroup.all(participants, students));
        return participants.stream()
                .map(row -> matches.get(row.number()))
                .map(student -> student == null ? "-" : student.submissionId())
                .toList();
    }

    @Test
    void namesakesAreToldApartByNumber() {
        assertThat(match(results(full("Same Name_2")), "1|Same Name", "2|Same Name"))
                .containsExactly("-", "Same Name_2");
    }

    @Test
    void aNameAloneMustBeUnique() {
        assertThat(match(results(full("same-name"), full("other-name")), "1|Same Name", "2|SAME NAME", "3|Other Name"))
                .containsExactly("-", "-", "other-name");
    }

    @Test
    void anotherAssignmentsNumbersGiveNobodyTheWrongMark() {
        Results run = results(full("First Student_1"), full("Second Student_2"));
        assertThat(match(run, "2|First Student", "1|Second Student")).containsExactly("-", "-");
        assertThat(match(run.with(roster("|First Student|"), List.of()), "7|First Student"))
                .containsExactly("-");
    }

    @Test
    void blindMarkingHasOnlyNumbers() {
        assertThat(match(results(full("Participant_5"), full("Team A_6")), "5", "6"))
                .containsExactly("Participant_5", "-");
    }

    @Test
    void aGroupsNumberIsNoParticipants() {
        Results run = results(full("Team A_7"), full("Default group"));
        assertThat(match(run, "1|Ann||Team A", "2|Bob||Team A", "7|Cat||Team B", "8|Dan||Default group"))
                .containsExactly("Team A_7", "Team A_7", "-", "Default group");
    }

    @Test
    void namesAreFoundAsTheDownloadSpellsThem() {
        Results run = results(full("Alice amp; Bob_1"), full("TP1B2_2"), full("Léquipe E_3"), full("cat-dan"));
        assertThat(match(run, "5|||Alice & Bob", "6|||TP1/B2", "7|||L'équipe \"E\"", "8|||Cat & Dan"))
                .containsExactly("Alice amp; Bob_1", "TP1B2_2", "Léquipe E_3", "cat-dan");
        assertThat(match(results(full("AnnLee A_4")), "4|Ann/Lee A")).containsExactly("AnnLee A_4");
    }

    @Test
    void aGroupNeverGetsTheMarkOfOneWithALikeName() {
        assertThat(match(results(full("TP1B2_2")), "1|||TP1/B2", "2|||TP1:B2")).containsExactly("-", "-");
        assertThat(match(results(full("Team A_1")), "1|||Team A", "2|||team-a")).containsExactly("Team A_1", "-");
        assertThat(match(results(full("Team A_1"), full("Team A_2")), "1|||Team A"))
                .containsExactly("-");
    }

    @Test
    void aGroupMayBearItsOnlyMembersName() {
        Results run = results(full("Ann A_9")).with(roster("|Ann A|"), List.of());
        assertThat(match(run, "1|Ann A||Ann A", "9|Ann A B||Other")).containsExactly("Ann A_9", "-");
    }

    @Test
    void aBlindGroupWithARosterIsMatchedOnlyIfItDoesNotMatterWhoIsWho() {
        List<RosterRow> pair = roster("Team|Ann|", "Team|Bob|");
        Results run = results(full("Team_1"));
        assertThat(match(run.with(pair, List.of()), "1|||Team", "2|||Team")).containsExactly("Team_1", "Team_1");
        assertThat(match(run.with(pair, List.of(add("Ann", "", -1))), "1|||Team", "2|||Team"))
                .containsExactly("-", "-");
        assertThat(match(run.with(pair, List.of()), "1|||Team", "2|||Team", "3|||Team"))
                .containsOnly("-");
    }

    @Test
    void theRosterBeatsAPartnersOwnUpload() {
        Results run = results(full("Ann A_1"), full("Bob B_2")).with(roster("Ann A|Ann A|", "Ann A|Bob B|"), List.of());
        assertThat(match(run, "1|Ann A", "2|Bob B")).containsExactly("Ann A_1", "Ann A_1");
    }

    @Test
    void aRosterMayUseAddresses() {
        Results run = results(full("repo")).with(roster("repo|a.b@example.org|"), List.of());
        assertThat(match(run, "1|Ann|b.a@example.org", "2|Bob|A.B@example.org")).containsExactly("-", "repo");
    }
}
