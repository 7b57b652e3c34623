package acceptance;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The handout of a lab with no pom, README or package, whose template leaves a class out. */
class PlainLabHandoutTest {
    private static final String NOTE = "class Note { static int twice(int n) { %s } }";

    @TempDir
    static Path lab;

    @TempDir
    Path handout;

    @BeforeAll
    static void writeTheLab() throws IOException {
        write(lab, "reference/Note.java", NOTE.formatted("String onlyInTheReference = \"\"; return 2 * n;"));
        write(lab, "reference/Pile.java", "class Pile { int size() { return \"onlyInTheReference\".length(); } }");
        write(lab, "student-template/deep/down/Note.java", NOTE.formatted("return 0;"));
        write(lab, "student-template/data/words.txt", "one");
        write(lab, "student-template/out/Note.class", "onlyInTheReference");
        write(lab, "tests/resources/numbers.csv", "1,2");
        write(lab, "tests/NoteTest.java", """
                class NoteTest {
                    @org.junit.jupiter.api.Test
                    void zero() { org.junit.jupiter.api.Assertions.assertEquals(0, Note.twice(0)); }

                    @org.junit.jupiter.api.Test
                    void softly() {
                        org.assertj.core.api.SoftAssertions.assertSoftly(s -> s.assertThat(Note.twice(2)).isEven().isPositive());
                    }
                }""");
        write(lab, "tests/PileTest.java", """
                class PileTest {
                    @org.junit.jupiter.api.Test
                    void pileIsNotEmpty() { org.junit.jupiter.api.Assertions.assertTrue(new Pile().size() > 0); }
                }""");
        write(lab, "tests/hidden/SesameTest.java", """
                class SesameTest {
                    @org.junit.jupiter.api.Test
                    void openSesame() { org.junit.jupiter.api.Assertions.assertEquals(6, Note.twice(3)); }
                }""");
    }

    @Test
    void isScoredAndRunsOneVisibleTestThoughAnotherDoesNotCompileYet() throws Exception {
        Grade.ok("handout", handout, "--lab", lab, "--lang", "en");
        write(handout, "src/main/java/Note.java", NOTE.formatted("return n + n;"));

        Maven score = Maven.test(handout);
        Maven one = Maven.test(handout, "-Dtest=NoteTest");

        assertThat(score.report())
                .contains("Score: 2 / 3", "leaves out 1 point")
                .doesNotContain("Your own tests");
        assertThat(one.status()).as(one.out()).isZero();
        assertThat(one.out()).contains("Tests run: 2").doesNotContain("WARNING:");
    }

    @Test
    void holdsNothingHiddenAndNothingOfAnotherExercise() throws IOException {
        Grade.ok("handout", handout, "--lab", lab, "--exercise", "NoteTest,SesameTest");

        assertThat(Output.paths(handout))
                .contains("README.md", "data/words.txt", "numbers.csv", "src/test/resources/numbers.csv")
                .filteredOn(path -> path.endsWith(".java"))
                .containsExactlyInAnyOrder(
                        "src/main/java/Note.java", "src/test/java/NoteTest.java", "src/test/java/score/Note.java");
        try (FileSystem jar = FileSystems.newFileSystem(handout.resolve("lib/checks.jar"));
                Stream<Path> files = Stream.concat(Files.walk(handout), Files.walk(jar.getPath("/")))) {
            assertThat(files.filter(Files::isRegularFile))
                    .allSatisfy(file -> assertThat(file + Files.readString(file, ISO_8859_1))
                            .as("%s", file)
                            .doesNotContain("Sesame", "onlyInTheReference", "PileTest", "pileIsNotEmpty"));
        }
    }

    private static void write(Path root, String path, String text) throws IOException {
        Files.createDirectories(root.resolve(path).getParent());
        Files.writeString(root.resolve(path), text);
    }
}
