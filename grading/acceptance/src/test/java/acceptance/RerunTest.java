package acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A second run into the same folder. */
class RerunTest {
    @TempDir
    private static Path first;

    @TempDir
    private Path temp;

    private Path students;
    private Path out;

    @BeforeAll
    static void gradeOnce(@TempDir Path folder) throws IOException {
        Grade grade = Grade.ok(
                "run",
                Uploads.ofClass(3).asFolder(folder),
                "--out",
                first,
                "--exercise",
                Uploads.EXERCISE,
                "--jobs=1",
                "--lang",
                "en");

        assertThat(grade.out())
                .startsWith("Seed: " + Output.results(first).seed() + "\n")
                .contains("graded: 3; unchanged: 0")
                .doesNotContain("\r");
    }

    @BeforeEach
    void copyTheFirstRun() throws IOException {
        students = Uploads.ofClass(3).asFolder(temp.resolve("class"));
        out = Project.copy(first, temp.resolve("out"));
    }

    @Test
    void keepsTheSeedAndTheLanguageAndGradesNothing() throws IOException {
        assertThat(run(students).succeeded().out()).contains("graded: 0; unchanged: 3");
        assertThat(Output.files(out)).isEqualTo(Output.files(first));
    }

    @Test
    void gradesOnlyAResubmission() throws IOException {
        Files.delete(students.resolve("student-2/" + Uploads.SOURCES + Uploads.FILE));
        new Uploads().with("student-2/" + Uploads.FILE, Uploads.RIGHT).asFolder(students);

        assertThat(run(students).succeeded().out()).contains("graded: 1; unchanged: 2");
        assertThat(Output.byId(first).get("student-2").isFull()).isFalse();
        assertThat(Output.byId(out).get("student-2").isFull()).isTrue();
        assertThat(Output.files(out.resolve("sources/student-2"))).containsOnlyKeys(Uploads.FILE);
    }

    @Test
    void aSupersededUploadComesBackOnlyOnRequestAndItsAdjustmentIsAskedAgain() throws IOException {
        Path zero = Files.writeString(temp.resolve("zero.csv"), "student,points,reason\nstudent-2,0,copied\n");
        Path late = new Uploads().student("student-2", Uploads.RIGHT).asZip(temp.resolve("late.zip"));
        Grade.ok("run", "--out", out, "--adjust", zero);
        assertThat(run(late).succeeded().out()).contains("Replaced by new work (1): student-2");
        Map<String, String> resubmitted = Output.files(out);

        assertThat(run(students, "--adjust", zero).succeeded().out()).containsPattern("Left aside.*: student-2");
        assertThat(Output.files(out)).isEqualTo(resubmitted);
        assertThat(out.resolve("gradebook.csv")).content().contains("student-2,to confirm,,");
        Grade.ok("run", "--out", out, "--confirm", "student-2");
        assertThat(out.resolve("gradebook.csv")).content().contains("student-2,adjusted,0,");

        Path shard = temp.resolve("shard");
        Grade.ok(
                "run",
                students,
                "--out",
                shard,
                "--exercise",
                Uploads.EXERCISE,
                "--lang",
                "en",
                "--shard",
                "1/1",
                "--seed",
                Output.results(out).seed());
        assertThat(Grade.ok("merge", shard, "--out", out).out()).containsPattern("Left aside.*: student-2");
        assertThat(out.resolve("gradebook.csv")).content().contains("student-2,adjusted,0,");

        Files.move(out.resolve(".grade"), temp.resolve("lost"));
        run(students).succeeded();
        assertThat(Output.byId(out).get("student-2").isFull()).isTrue();
        run(students, "--restore", "student-9", "--lang", "en").refused("must name exactly one");
        run(students, "--restore", "student-2").succeeded();
        assertThat(Output.byId(out)).isEqualTo(Output.byId(first));
    }

    @Test
    void losingTheResultsLosesNoDecision() throws IOException {
        Path roster = Files.writeString(temp.resolve("roster.csv"), "submission,student\nstudent-1,Student A\n");
        Path late = Files.writeString(temp.resolve("late.csv"), "student,change,reason\nStudent A,-2,late\n");
        Grade.ok("run", "--out", out, "--roster", roster, "--adjust", late);
        Map<String, String> decided = Output.files(out);

        Files.delete(out.resolve("results.json"));
        Grade.ok("run", "--out", out);
        assertThat(Output.files(out)).isEqualTo(decided);

        Files.delete(out.resolve("results.json"));
        Files.writeString(out.resolve(".grade/run.json"), "");
        run(students, "--lang", "en").refused("has lost its results.json");
    }

    @Test
    void theExercisesAreRememberedUntilAllAreAskedFor() throws IOException {
        assertThat(run(students).succeeded().out()).contains("Exercises: TillTest (--exercise all");

        Grade.ok("run", "--out", out, "--exercise", "all", "--jobs=1");

        assertThat(Output.results(out).exercises()).hasSizeGreaterThan(1);
        assertThat(run(students).succeeded().out()).contains("graded: 0").doesNotContain("Exercises:");
    }

    @Test
    void aFolderOfAnotherLabIsRefused() throws IOException {
        Path alone = temp.resolve("alone");
        Files.createDirectories(alone.resolve(".grade"));
        for (String file : List.of("results.json", ".grade/run.json")) {
            Files.writeString(
                    out.resolve(file), Files.readString(out.resolve(file)).replaceAll("\"shop\\.", "\"shop.Other"));
        }
        Files.copy(out.resolve("results.json"), alone.resolve("results.json"));
        Map<String, String> before = Output.files(out);
        Path shard = temp.resolve("shard");
        Grade.ok(
                "run",
                students,
                "--out",
                shard,
                "--exercise",
                Uploads.EXERCISE,
                "--seed",
                1,
                "--shard",
                "1/1",
                "--jobs=1");

        run(students, "--lang", "en").refused("holds the marks of another lab");
        Grade.run("merge", shard, "--out", out, "--lang", "en").refused("holds the marks of another lab");
        Grade.run("check", students.resolve("student-1"), "--out", alone, "--lang", "en")
                .refused("another lab");
        assertThat(Output.files(out)).isEqualTo(before);
    }

    @Test
    void latecomersJoinTheOthersWhoFollowANewSeedAndLanguage() throws IOException {
        Uploads late = new Uploads().student("late", Uploads.RIGHT.replace("\n", "\r\n"));

        assertThat(run(late.asZip(temp.resolve("latecomers.zip"))).succeeded().out())
                .contains("graded: 1; unchanged: 3", "Kept from an earlier run (3): student-1, student-2, student-3");
        assertThat(Output.byId(out)).hasSize(4).containsAllEntriesOf(Output.byId(first));

        assertThat(run(students, "--seed", 7, "--lang", "fr").succeeded().out()).contains("Rendus notés : 4");
        Path together = temp.resolve("together");
        Grade.ok(
                "run",
                late.asFolder(students),
                "--out",
                together,
                "--jobs=1",
                "--exercise",
                Uploads.EXERCISE,
                "--seed",
                7,
                "--lang",
                "fr");
        assertThat(Output.files(out)).isEqualTo(Output.files(together));
    }

    @Test
    void aCopyWithoutItsHiddenFilesLosesNoStudent() throws IOException {
        Files.move(out.resolve(".grade"), temp.resolve("lost"));
        Path late = new Uploads().student("late", Uploads.RIGHT).asFolder(temp.resolve("latecomers"));

        run(late, "--seed", 7, "--lang", "en").refused("holds a mark for student-1, given with another seed");
        run(late).succeeded();
        assertThat(Output.byId(out)).hasSize(4).containsAllEntriesOf(Output.byId(first));
    }

    @Test
    void whatAPowerCutEmptiedIsMadeAgain() throws IOException {
        try (Stream<Path> state = Files.walk(out.resolve(".grade"))) {
            for (Path file : state.filter(Files::isRegularFile).toList()) {
                Files.writeString(file, "");
            }
        }

        assertThat(run(students).succeeded().out()).contains("graded: 3");
        assertThat(Output.files(out)).isEqualTo(Output.files(first));
    }

    @Test
    void adjustmentsStayUntilTheyAreReplacedAndABadFileChangesNothing() throws IOException {
        Path file = temp.resolve("adjustments.csv");
        String header = "student,question,change,reason\n";
        run(students, "--adjust", Files.writeString(file, header + "student-1,,-2,late\n"))
                .succeeded();
        Map<String, String> adjusted = Output.files(out);

        run(students, "--adjust", Files.writeString(file, header + "nobody,,-2,late\n"))
                .refused("nobody");
        run(students).succeeded();
        assertThat(Output.files(out)).isEqualTo(adjusted).isNotEqualTo(Output.files(first));

        run(students, "--adjust", Files.writeString(file, header)).succeeded();
        assertThat(Output.files(out)).isEqualTo(Output.files(first));
    }

    @Test
    void checkGivesTheSameResultAndLeavesAClassAlone() throws IOException {
        Path student = students.resolve("student-2");
        Path alone = temp.resolve("alone");
        Grade.run("check", student, "--out", out, "--lang", "en").refused("holds the results of a class");
        assertThat(Output.files(out)).isEqualTo(Output.files(first));

        Grade check = Grade.ok(
                "check",
                student,
                "--out",
                alone,
                "--exercise",
                Uploads.EXERCISE,
                "--lang",
                "en",
                "--seed",
                Output.results(out).seed());

        assertThat(Output.byId(alone))
                .containsOnly(Map.entry("student-2", Output.byId(out).get("student-2")));
        assertThat(check.out()).contains("Till.cheapest", " / 4");
        assertThat(alone.resolve("reports/student-2.html")).content().contains("Till.cheapest");
    }

    private Grade run(Path uploads, Object... options) {
        var arguments = new ArrayList<Object>(List.of("run", uploads, "--out", out, "--jobs=1"));
        arguments.addAll(List.of(options));
        return Grade.run(arguments.toArray());
    }
}
