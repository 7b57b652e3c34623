package acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class HandoutTest {
    private static final String SOURCES = "src/main/java/td/";

    @TempDir
    Path scratch;

    @Test
    void holdsTheSkeletonAndCompiledChecksAndIsTheSameEachTime() throws Exception {
        Path handout = scratch.resolve("first");
        Path again = scratch.resolve("again");
        handOut(handout, "--lang", "fr");
        handOut(again, "--lang", "fr");

        assertThat(filesOf(handout))
                .contains(".gitignore", ".gitlab-ci.yml", ".github/workflows/score.yml", "mvnw.cmd", "planeur.txt")
                .allSatisfy(path -> assertThat(handout.resolve(path)).hasSameBinaryContentAs(again.resolve(path)));
        assertThat(handout.resolve("mvnw")).isExecutable();
        assertThat(handout.resolve(".gitlab-ci.yml")).content().contains("-Dlang=fr");
        assertThat(handout.resolve(SOURCES + "Moutons.java"))
                .hasSameBinaryContentAs(Project.TEMPLATE.resolve(SOURCES + "Moutons.java"));
        try (var jar = new ZipFile(handout.resolve("lib/checks.jar").toFile())) {
            assertThat(jar.stream().map(ZipEntry::getName))
                    .contains("grader/student/Score.class")
                    .noneMatch(name -> name.matches("grader/cli/.*|(?!lab/(skeleton|given-sources)/).*\\.java"));
        }
    }

    @Test
    void oneExerciseBringsTheSkeletonThatItNeedsAndItsOwnTotal() throws Exception {
        handOut(scratch, "--exercise", "mastermind-graphique");

        assertThat(filesOf(scratch))
                .contains(SOURCES + "MastermindGraphique.java", SOURCES + "MastermindTexte.java")
                .doesNotContain(SOURCES + "Mastermind.java", SOURCES + "JeuDeLaVie.java", "planeur.txt");
        assertThat(scratch.resolve("README.md"))
                .content()
                .contains("td.MastermindGraphique")
                .doesNotContain("td.Moutons", "planeur", "<!--");
    }

    @Test
    void anExamHasNoChecksAndStillBuilds() throws Exception {
        handOut(scratch, "--no-checks", "--exercise", "vie");

        assertThat(filesOf(scratch))
                .containsExactlyInAnyOrder(
                        ".gitattributes",
                        ".gitignore",
                        ".mvn/wrapper/maven-wrapper.properties",
                        "README.md",
                        "mvnw",
                        "mvnw.cmd",
                        "planeur.txt",
                        "pom.xml",
                        SOURCES + "Fenetre.java",
                        SOURCES + "FenetreSwing.java",
                        SOURCES + "JeuDeLaVie.java",
                        SOURCES + "Terminal.java");
        assertThat(scratch.resolve("README.md")).content().doesNotContain("mvn test");
        Maven build = Maven.test(scratch);
        assertThat(build.status()).as(build.out()).isZero();
        assertThat(scratch.resolve("target/classes/td/JeuDeLaVie.class")).exists();
    }

    @Test
    void refusesAFolderThatIsInUse() throws Exception {
        Files.writeString(scratch.resolve("pom.xml"), "mine");

        Grade refused = Grade.run("handout", scratch, "--lab", Project.ROOT, "--lang", "en");

        assertThat(refused.status()).isEqualTo(2);
        assertThat(refused.err()).contains("is not an empty folder");
        assertThat(filesOf(scratch)).containsExactly("pom.xml");
        assertThat(scratch.resolve("pom.xml")).hasContent("mine");
    }

    @Test
    void refusesAnUnknownExercise() {
        Grade refused = Grade.run("handout", scratch, "--lab", Project.ROOT, "--exercise", "mouton", "--lang", "en");

        assertThat(refused.status()).isEqualTo(2);
        assertThat(refused.err()).startsWith("grade: There is no exercise mouton: choose among mastermind, moutons");
        assertThat(scratch).isEmptyDirectory();
    }

    @Test
    void refusesToHandOutASolutionThatWasLeftInTheTemplate() throws Exception {
        Path lab = scratch.resolve("source");
        for (String part : List.of("reference", "student-template", "tests")) {
            Project.copy(Project.ROOT.resolve(part), lab.resolve(part));
        }
        Files.copy(
                Project.REFERENCE.resolve(SOURCES + "Moutons.java"),
                lab.resolve("student-template/" + SOURCES + "Moutons.java"),
                StandardCopyOption.REPLACE_EXISTING);

        Grade refused = Grade.run("handout", scratch.resolve("lab"), "--lab", lab, "--lang", "en");

        assertThat(refused.status()).isEqualTo(2);
        assertThat(refused.err()).startsWith("grade: student-template earns points in the exercise moutons");
        assertThat(scratch.resolve("lab")).doesNotExist();
    }

    static void handOut(Path folder, String... options) {
        Grade.ok(Stream.concat(Stream.of("handout", folder, "--lab", Project.ROOT), Stream.of(options))
                .toArray());
    }

    static List<String> filesOf(Path folder) throws IOException {
        try (Stream<Path> files = Files.walk(folder)) {
            return files.filter(Files::isRegularFile)
                    .map(file -> folder.relativize(file).toString().replace(File.separatorChar, '/'))
                    .toList();
        }
    }
}
