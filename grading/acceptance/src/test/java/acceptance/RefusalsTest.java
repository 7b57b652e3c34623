package acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A command that cannot be carried out gets one sentence, and changes nothing. */
class RefusalsTest {
    @TempDir
    private Path temp;

    @Test
    void aMissingPath() {
        Path missing = temp.resolve("missing");

        Grade.run("run", missing, "--out", temp.resolve("out"), "--lang", "en").refused(missing + " does not exist.");
        Grade.run("check", missing, "--out", temp.resolve("out"), "--lang", "fr")
                .refused(missing + " n'existe pas.");
        assertThat(temp).isEmptyDirectory();
    }

    @Test
    void anEmptyClassAndASingleProject(@TempDir Path project) throws IOException {
        new Uploads().with(Uploads.SOURCES + Uploads.FILE, Uploads.RIGHT).asFolder(project);

        Grade.run("run", temp, "--out", temp.resolve("out"), "--lang", "en").refused("holds no submission");
        Grade.run("run", project, "--out", temp.resolve("out"), "--lang", "en").refused("use \"grade check\"");
        assertThat(temp).isEmptyDirectory();
    }

    @Test
    void aLabWhoseReferenceFails(@TempDir Path lab) throws IOException {
        Files.writeString(Project.copy(Project.LAB, lab).resolve("reference/shop/" + Uploads.FILE), Uploads.FAULTY);
        Path students = Uploads.ofClass(1).asFolder(lab.resolve("class"));
        String[] words = {"tests/shop/TillTest.java:", "the reference fails findsTheCheapest"};

        Grade.run("run", students, "--lab", lab, "--out", temp.resolve("out"), "--lang", "en")
                .refused(words);
        Grade.run("handout", temp.resolve("handout"), "--lab", lab, "--lang", "en")
                .refused(words);
        Grade.run("mutants", "--lab", lab, "--lang", "en").refused(words);
        assertThat(temp).isEmptyDirectory();
    }

    @Test
    void aJavaWithoutACompiler() throws IOException, InterruptedException {
        ProcessBuilder command = Grade.process("check", Project.REFERENCE, "--out", temp, "--lang", "en");
        command.command().add(1, "--limit-modules=java.se,jdk.management,jdk.unsupported");

        Grade.finish(command).refused("has no compiler: install a JDK");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            --exercise=life   | There is no exercise life: choose among ReceiptTest, TillTest.
            --jobs=0          | --jobs takes a number from 1 to 256.
            --seed=many       | --seed
            --shard=0/2       | '0/2' is not I/N, with I from 1 to N
            --shard=3/2       | '3/2' is not I/N
            --shard=1/2       | --shard needs --seed
            --roster=none.csv | none.csv
            """)
    void aBadOption(String option, String words) throws IOException {
        Path students = Uploads.ofClass(1).asFolder(temp.resolve("class"));

        Grade.run("run", students, "--lang", "en", "--out", temp.resolve("out"), option)
                .refused(words);
    }

    @Test
    void anOutThatHoldsOtherPeoplesFiles() throws IOException {
        Path students = Uploads.ofClass(1).asFolder(temp.resolve("class"));
        Path site = new Uploads()
                .with("index.html", "mine")
                .with("results.json", "{}")
                .asFolder(temp.resolve("site"));
        Map<String, String> before = Output.files(temp);

        Grade.run("run", students, "--out", site, "--lang", "en").refused("holds files that the grader did not write");
        Grade.run("run", students, "--out", students, "--lang", "en")
                .refused("holds files that the grader did not write");
        Grade.run("check", students, "--out", site.resolve("index.html"), "--lang", "en")
                .refused("is a file");
        assertThat(Output.files(temp)).isEqualTo(before);
    }
}
