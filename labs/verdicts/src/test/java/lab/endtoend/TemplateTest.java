package lab.endtoend;

import static org.assertj.core.api.Assertions.assertThat;

import acceptance.Exhausting;
import acceptance.Grade;
import acceptance.Maven;
import acceptance.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code cd student-template && mvn test}, in a fresh clone, and the same in a handout. */
@Tag("slow")
class TemplateTest {
    @TempDir
    static Path clone;

    private final Path template = clone.resolve("student-template");

    @BeforeAll
    static void cloneTheProject() throws IOException {
        Project.copy(Project.ROOT, clone);
    }

    @Test
    void theReferenceIsGreenAndItsGamesAreReadyToRun() throws Exception {
        copyIn(Project.REFERENCE);

        Maven build = Maven.test(template);

        assertThat(build.report()).contains("100 / 100");
        assertThat(build.status()).isZero();
        assertThat(template.resolve("target/classes/td"))
                .isDirectoryContaining("glob:**Moutons.class")
                .isDirectoryContaining("glob:**Terminal.class");
    }

    @Test
    void aFileThatDoesNotCompileGetsThePointsOfGradeCheck(@TempDir Path out) throws Exception {
        copyIn(Project.REFERENCE);
        Path file = template.resolve("src/main/java/td/Moutons.java");
        Files.writeString(file, Files.readString(file).replace("int places = 0;", "int places = 0"));
        String checked = Grade.ok("check", template, "--seed", 7, "--lang", "en", "--out", out)
                .out();

        Maven build = Maven.test(template, "-Dseed=7", "-Dlang=en");

        assertThat(build.status()).isNotZero();
        assertThat(checked).contains("95 / 100");
        assertThat(build.report())
                .startsWith(checked.substring(0, checked.indexOf("95 / 100")).strip() + " 95 / 100");
    }

    @Test
    void inAHandoutRunawaysEndWithAReportAndTheOtherPoints(@TempDir Path handout) throws Exception {
        Grade.ok("handout", handout, "--lang", "en");
        Project.copy(Project.REFERENCE.resolve("src/main"), handout.resolve("src/main"));
        Path file = handout.resolve("src/main/java/td/JeuDeLaVie.java");
        Files.writeString(
                file,
                Files.readString(file)
                        .replaceFirst("int nouvelleValeur\\([^)]*\\) \\{", "$0 " + Exhausting.HOARDING)
                        .replaceFirst("int voisinsFinis\\([^)]*\\) \\{", "$0 " + Exhausting.BACKTRACKING));

        Maven build = Maven.test(handout);

        assertThat(build.status()).isNotZero();
        assertThat(build.report()).contains("95 / 100", "used up its time or memory");
        assertThat(handout.resolve("target/classes/td/Terminal.class")).exists();
    }

    private void copyIn(Path project) throws IOException {
        Project.copy(project.resolve("src/main"), template.resolve("src/main"));
    }
}
