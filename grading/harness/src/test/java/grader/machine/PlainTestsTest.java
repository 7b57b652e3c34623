package grader.machine;

import static org.assertj.core.api.Assertions.assertThat;

import grader.author.LabFolder;
import grader.lab.Lab;
import grader.session.Findings;
import grader.session.Grader;
import grader.session.Settings;
import grader.source.SourceFile;
import grader.text.Language;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** Ordinary JUnit tests on files and threads. The lab's skeleton leaves a file open, and is quadratic. */
class PlainTestsTest {
    private static final Path FOLDER = Path.of("src/test/labs/machine");
    private static final Lab LAB = LabFolder.open(FOLDER, Language.EN);

    @Test
    void theReferencePassesThemAll() throws IOException {
        assertThat(grade("reference").checks())
                .hasSize(11)
                .allSatisfy(
                        (key, verdict) -> assertThat(verdict.failure()).as(key).isNull());
    }

    @Test
    void eachFaultCostsItsOwnTest() throws IOException {
        assertThat(grade("student-template").checks())
                .hasSize(11)
                .allSatisfy((key, verdict) -> assertThat(verdict.failure() != null)
                        .as(key)
                        .isEqualTo(key.contains("closesItsFile") || key.contains("isLinear")));
    }

    private static Findings grade(String folder) throws IOException {
        var files = new ArrayList<SourceFile>();
        for (String name : List.of("Notes.java", "Work.java")) {
            files.add(
                    new SourceFile(name, Files.readString(FOLDER.resolve(folder).resolve(name))));
        }
        return new Grader(LAB, _ -> {})
                .grade(files, new Settings(1, Language.EN, List.of("NotesTest", "WorkTest")), Set.of());
    }
}
