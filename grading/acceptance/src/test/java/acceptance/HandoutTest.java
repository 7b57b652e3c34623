package acceptance;

import static acceptance.Uploads.SOURCES;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class HandoutTest {
    @TempDir
    Path scratch;

    @Test
    void holdsTheSkeletonAndCompiledChecksAndIsTheSameEachTime() throws Exception {
        Path handout = scratch.resolve("first");
        Path again = scratch.resolve("again");
        Grade.ok("handout", handout, "--lang", "fr");
        Grade.ok("handout", again, "--lang", "fr");

        assertThat(Output.paths(handout))
                .contains(".gitignore", ".gitlab-ci.yml", ".github/workflows/score.yml", "mvnw.cmd")
                .allSatisfy(path -> assertThat(handout.resolve(path)).hasSameBinaryContentAs(again.resolve(path)));
        assertThat(handout.resolve("mvnw")).isExecutable();
        assertThat(handout.resolve(".gitlab-ci.yml")).content().contains("-Dlang=fr");
        assertThat(handout.resolve(SOURCES + "Till.java"))
                .hasSameBinaryContentAs(Project.TEMPLATE.resolve("shop/Till.java"));
        try (var jar = new ZipFile(handout.resolve("lib/checks.jar").toFile())) {
            assertThat(jar.stream().map(ZipEntry::getName))
                    .contains("grader/student/Score.class")
                    .noneMatch(name -> name.matches("grader/cli/.*|(?!lab/(skeleton|test-sources)/).*\\.java"));
        }
    }

    @Test
    void anExamHasNoChecksAndStillBuilds() throws Exception {
        Grade.ok("handout", scratch, "--no-checks", "--exercise", Uploads.EXERCISE);

        assertThat(Output.paths(scratch))
                .containsExactlyInAnyOrder(
                        ".gitattributes",
                        ".gitignore",
                        ".mvn/wrapper/maven-wrapper.properties",
                        "README.md",
                        "mvnw",
                        "mvnw.cmd",
                        "pom.xml",
                        SOURCES + "Till.java");
        assertThat(scratch.resolve("README.md")).content().doesNotContain("mvn test");
        Maven build = Maven.test(scratch);
        assertThat(build.status()).as(build.out()).isZero();
        assertThat(scratch.resolve("target/classes/shop/Till.class")).exists();
    }

    @Test
    void refusesAFolderThatIsInUse() throws Exception {
        Files.writeString(scratch.resolve("pom.xml"), "mine");

        Grade refused = Grade.run("handout", scratch, "--lang", "en");

        assertThat(refused.status()).isEqualTo(2);
        assertThat(refused.err()).contains("is not an empty folder");
        assertThat(Output.paths(scratch)).containsExactly("pom.xml");
        assertThat(scratch.resolve("pom.xml")).hasContent("mine");
    }

    @Test
    void refusesAnUnknownExercise() {
        Grade refused = Grade.run("handout", scratch, "--exercise", "Tills", "--lang", "en");

        assertThat(refused.status()).isEqualTo(2);
        assertThat(refused.err()).startsWith("grade: There is no exercise Tills: choose among ReceiptTest, TillTest");
        assertThat(scratch).isEmptyDirectory();
    }

    @Test
    void refusesToHandOutASolutionThatWasLeftInTheTemplate() throws Exception {
        Path lab = Project.copy(Project.LAB, scratch.resolve("lab"));
        Files.writeString(lab.resolve("student-template/shop/Till.java"), Uploads.RIGHT);

        Grade.run("handout", scratch.resolve("handout"), "--lab", lab, "--lang", "en")
                .refused("student-template/shop/Till.java:4: Till has the reference's code");

        assertThat(scratch.resolve("handout")).doesNotExist();
    }
}
