package lab.endtoend;

import static org.assertj.core.api.Assertions.assertThat;

import acceptance.Grade;
import acceptance.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A class, its adjustments and the output folder that version 1.0 wrote for them. The sample is never edited. */
class OldFolderTest {
    private static final List<String> MARKS = List.of(
            "Élève Deux,G2,Élève Deux_12,adjusted,3,",
            "Student A,G1,team-1,adjusted,2,",
            "Student B,G1,team-1,graded,3,",
            "Student D,G2,empty,adjusted,0,",
            "Student E,G2,,nothing handed in,,");

    @TempDir
    private Path temp;

    private Path out;

    @BeforeEach
    void unpack() throws IOException {
        out = temp.resolve("out");
        try (var zip = new ZipInputStream(OldFolderTest.class.getResourceAsStream("version-1.0.zip"))) {
            for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
                if (entry.isDirectory()) {
                    Files.createDirectories(temp.resolve(entry.getName()));
                } else {
                    Files.copy(zip, temp.resolve(entry.getName()));
                }
            }
        }
    }

    @Test
    void itsSavedUploadsAreGradedAgainAndItsAdjustmentsStayWithTheirWork() throws IOException {
        assertThat(Grade.ok("run", "--out", out, "--jobs=1").out()).contains("Seed: 1", "graded: 3");
        assertThat(out.resolve("gradebook.csv")).content().contains(MARKS);
        assertThat(Grade.ok("run", temp.resolve("class"), "--out", out).out()).doesNotContain("Replaced");
        assertThat(out.resolve("gradebook.csv")).content().contains(MARKS);
    }

    @Test
    void aResubmissionInTheFirstNewRunIsNotTakenForTheAdjustedWork() throws IOException {
        Path late = temp.resolve("late");
        Project.copy(Project.REFERENCE.resolve("src/main"), late.resolve("empty"));

        Grade.ok("run", late, "--out", out, "--jobs=1", "--adjust", temp.resolve("adj.csv"));

        assertThat(out.resolve("gradebook.csv"))
                .content()
                .contains("Student D,G2,empty,to confirm,,")
                .contains(MARKS.subList(0, 3));
    }

    @Test
    void itTakesAdjustmentsWithoutItsHiddenFiles() throws IOException {
        Files.move(out.resolve(".grade"), temp.resolve("lost"));

        assertThat(Grade.ok("run", "--out", out, "--adjust", temp.resolve("adj.csv"))
                        .out())
                .contains("graded: 0; unchanged: 3");
        assertThat(out.resolve("gradebook.csv")).content().contains(MARKS);
    }

    @Test
    void withoutItsResultsItCannotKnowItsDecisions() throws IOException {
        Files.delete(out.resolve("results.json"));

        Grade.run("run", "--out", out, "--lang", "en").refused("give both --roster and --adjust");
    }
}
