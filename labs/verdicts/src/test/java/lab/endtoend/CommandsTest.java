package lab.endtoend;

import static org.assertj.core.api.Assertions.assertThat;

import acceptance.Grade;
import acceptance.Output;
import acceptance.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What an instructor does with the bundled lab. */
class CommandsTest {
    private static final String SOURCES = "src/main/java/td/";

    @TempDir
    private Path scratch;

    @Test
    void theExamplesAreGraded() {
        Path examples = Project.ROOT.resolve("grading/examples");

        Grade grade = Grade.ok("run", examples, "--out", scratch, "--lang", "en", "--jobs=1");

        assertThat(grade.err()).isEmpty();
        assertThat(grade.out()).contains("Mastermind", "Total", "index.html");
        assertThat(Output.byId(scratch)).containsOnlyKeys(examples.toFile().list((_, name) -> !name.contains(".")));
    }

    @Test
    void oneExerciseBringsTheSkeletonThatItNeeds() throws IOException {
        Grade.ok("handout", scratch, "--exercise", "mastermind-graphique");

        assertThat(Output.paths(scratch))
                .contains(SOURCES + "MastermindGraphique.java", SOURCES + "MastermindTexte.java")
                .doesNotContain(SOURCES + "Mastermind.java", SOURCES + "JeuDeLaVie.java", "planeur.txt");
        assertThat(scratch.resolve("README.md"))
                .content()
                .contains("td.MastermindGraphique")
                .doesNotContain("td.Moutons", "planeur", "<!--");
    }

    @Test
    void anExamHasTheGivenClassesAndTheDataOfItsExercise() throws IOException {
        Grade.ok("handout", scratch, "--no-checks", "--exercise", "vie");

        assertThat(Output.paths(scratch))
                .contains("planeur.txt")
                .filteredOn(path -> path.endsWith(".java"))
                .containsExactlyInAnyOrder(
                        SOURCES + "Fenetre.java",
                        SOURCES + "FenetreSwing.java",
                        SOURCES + "JeuDeLaVie.java",
                        SOURCES + "Terminal.java");
        assertThat(scratch.resolve("README.md")).content().doesNotContain("mvn test");
    }

    @Test
    void aSolutionLeftInTheTemplateIsNotHandedOut() throws IOException {
        Path lab = scratch.resolve("lab");
        for (String part : List.of("reference", "student-template", "tests")) {
            Project.copy(Project.LAB.resolve(part), lab.resolve(part));
        }
        Files.copy(
                Project.REFERENCE.resolve(SOURCES + "Moutons.java"),
                lab.resolve("student-template/" + SOURCES + "Moutons.java"),
                StandardCopyOption.REPLACE_EXISTING);

        Grade refused = Grade.run("handout", scratch.resolve("handout"), "--lab", lab, "--lang", "en");

        assertThat(refused.status()).isEqualTo(2);
        assertThat(refused.err()).startsWith("grade: student-template earns points in the exercise moutons");
        assertThat(scratch.resolve("handout")).doesNotExist();
    }
}
