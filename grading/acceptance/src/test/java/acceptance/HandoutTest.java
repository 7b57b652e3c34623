package acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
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
    void goesFromZeroToFullMarksInAPathWithSpacesAndAccents() throws Exception {
        // Without a locale, Java cannot name such a folder at all.
        boolean accents = Charset.forName(System.getProperty("sun.jnu.encoding"))
                .newEncoder()
                .canEncode('é');
        Path handout = scratch.resolve(accents ? "mes TP d'été" : "mes TP d'ete");
        Grade.ok("handout", handout);

        Maven untouched = Maven.test(handout, "-Dlang=fr");
        Project.copy(Project.REFERENCE.resolve(SOURCES), handout.resolve(SOURCES));
        Files.writeString(handout.resolve("src/main/java/module-info.java"), "module tp {}");
        Maven solved = Maven.test(handout, "-Dlang=fr");

        assertThat(untouched.status()).isNotZero();
        assertThat(untouched.report()).contains(" 0 / 100").doesNotContain("FenetreSwing");
        assertThat(solved.status()).as(solved.out()).isZero();
        assertThat(solved.report()).contains("100 / 100");
        assertThat(solved.out()).doesNotContain("[WARNING]");
        assertThat(handout.resolve("target/report.txt")).content().contains("100 / 100");
        assertThat(handout.resolve("target/classes/td/Terminal.class")).exists();
    }

    @Test
    void holdsTheSkeletonAndCompiledChecksAndIsTheSameEachTime() throws Exception {
        Path handout = scratch.resolve("first");
        Path again = scratch.resolve("again");
        Grade.ok("handout", handout, "--lang", "fr");
        Grade.ok("handout", again, "--lang", "fr");

        assertThat(filesOf(handout))
                .contains(".gitignore", ".gitlab-ci.yml", ".github/workflows/score.yml", "mvnw.cmd", "planeur.txt")
                .allSatisfy(path -> assertThat(handout.resolve(path)).hasSameBinaryContentAs(again.resolve(path)));
        assertThat(handout.resolve("mvnw")).isExecutable();
        assertThat(handout.resolve(".gitlab-ci.yml")).content().contains("-Dlang=fr");
        assertThat(handout.resolve(SOURCES + "Moutons.java"))
                .hasSameBinaryContentAs(Project.TEMPLATE.resolve(SOURCES + "Moutons.java"));
        try (var jar = new ZipFile(handout.resolve("lib/checks.jar").toFile())) {
            assertThat(jar.stream().map(ZipEntry::getName))
                    .contains("td/Fenetre.class", "grader/junit/Score.class")
                    .noneMatch(name -> name.matches(".*\\.java|grader/cli/.*|td/(Mastermind|Moutons|JeuDeLaVie).*"));
        }
    }

    @Test
    void oneExerciseBringsTheSkeletonThatItNeedsAndItsOwnTotal() throws Exception {
        Grade.ok("handout", scratch, "--exercise", "mastermind-graphique");

        assertThat(filesOf(scratch))
                .contains(SOURCES + "MastermindGraphique.java", SOURCES + "MastermindTexte.java")
                .doesNotContain(SOURCES + "Mastermind.java", SOURCES + "JeuDeLaVie.java", "planeur.txt");
        assertThat(scratch.resolve("README.md"))
                .content()
                .contains("td.MastermindGraphique")
                .doesNotContain("td.Moutons", "planeur", "<!--");
        assertThat(Maven.test(scratch).report()).contains(" 0 / 8 ");
    }

    @Test
    void aMistypedOptionGetsOneSentenceAndNoStaleReport() throws Exception {
        Grade.ok("handout", scratch);
        Path stale = Files.createDirectories(scratch.resolve("target")).resolve("report.html");
        Files.writeString(stale, "100 / 100");

        Maven build = Maven.test(scratch, "-Dseed=abc", "-Dlang=en");

        assertThat(build.status()).isNotZero();
        assertThat(build.report()).isEqualTo("-Dseed takes a whole number, such as -Dseed=7.");
        assertThat(stale).doesNotExist();
    }

    @Test
    void anExamHasNoChecksAndStillBuilds() throws Exception {
        Grade.ok("handout", scratch, "--no-checks", "--exercise", "vie");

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

        Grade refused = Grade.run("handout", scratch, "--lang", "en");

        assertThat(refused.status()).isEqualTo(2);
        assertThat(refused.err()).contains("is not an empty folder");
        assertThat(filesOf(scratch)).containsExactly("pom.xml");
        assertThat(scratch.resolve("pom.xml")).hasContent("mine");
    }

    @Test
    void refusesAnUnknownExercise() {
        Grade refused = Grade.run("handout", scratch, "--exercise", "mouton", "--lang", "en");

        assertThat(refused.status()).isEqualTo(2);
        assertThat(refused.err()).startsWith("grade: There is no exercise mouton: choose among mastermind, moutons");
        assertThat(scratch).isEmptyDirectory();
    }

    @Test
    void refusesToHandOutASolutionThatWasLeftInTheTemplate() throws Exception {
        Path built = scratch.resolve("built");
        Path skeleton = Files.createDirectories(built.resolve("handout/project/" + SOURCES));
        Files.copy(Project.REFERENCE.resolve(SOURCES + "Moutons.java"), skeleton.resolve("Moutons.java"));
        ProcessBuilder grade = Grade.process("handout", scratch.resolve("lab"), "--lang", "en");
        int classPath = grade.command().indexOf("-cp") + 1;
        grade.command()
                .set(classPath, built + File.pathSeparator + grade.command().get(classPath));

        Grade refused = Grade.finish(grade);

        assertThat(refused.status()).isEqualTo(2);
        assertThat(refused.err()).startsWith("grade: The skeleton earns points in moutons, so");
        assertThat(scratch.resolve("lab")).doesNotExist();
    }

    private static List<String> filesOf(Path folder) throws IOException {
        try (Stream<Path> files = Files.walk(folder)) {
            return files.filter(Files::isRegularFile)
                    .map(file -> folder.relativize(file).toString().replace(File.separatorChar, '/'))
                    .toList();
        }
    }
}
