package grader.student;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import grader.results.SubmissionResult;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Properties;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StudentProjectTest {
    private static final String SKELETON =
            "class Parity { static boolean isEven(int n) { throw new UnsupportedOperationException(); } }";
    private static final String WRONG_ON_TWO = """
            class Parity {
                static boolean isEven(int n) {
                    if (n == 0) {
                        return true;
                    }
                    return n == %d;
                }
            }""";

    @TempDir
    static Path lab;

    @TempDir
    Path folder;

    @BeforeAll
    static void writeTheLab() throws IOException {
        write(lab, "reference/Parity.java", "class Parity { static boolean isEven(int n) { return n % 2 == 0; } }");
        write(lab, "student-template/Parity.java", SKELETON);
        write(lab, "tests/ParityTest.java", """
                class ParityTest {
                    @org.junit.jupiter.params.ParameterizedTest
                    @org.junit.jupiter.params.provider.ValueSource(ints = {0, 2, 4})
                    void even(int n) { org.junit.jupiter.api.Assertions.assertTrue(Parity.isEven(n)); }

                    @org.junit.jupiter.api.Test
                    void odd() { org.junit.jupiter.api.Assertions.assertFalse(Parity.isEven(1)); }
                }""");
    }

    @Test
    void aReplayRunsOnlyTheFailingCaseUntilThatOnePasses() throws IOException {
        write(folder, "Parity.java", WRONG_ON_TWO.formatted(4));
        StudentProject project = open("seed", "1");
        assertThat(grade(project).points()).hasToString("1");

        SubmissionResult replayed = project.replay(project.read(), "ParityTest/even");
        assertThat(replayed.isFull()).isFalse();
        assertThat(replayed.sources().getFirst().missedLines()).contains(4).doesNotContain(6);

        write(folder, "Parity.java", WRONG_ON_TWO.formatted(2));
        assertThat(project.replay(project.read(), "ParityTest/even").isFull()).isFalse();
    }

    @ParameterizedTest
    @CsvSource({"odd", "ParityTest/odd"})
    void oneQuestionIsScoredAlone(String question) throws IOException {
        write(folder, "Parity.java", WRONG_ON_TWO.formatted(4));

        SubmissionResult result = grade(open("question", question));

        assertThat(result.points()).isEqualTo(result.maxPoints()).hasToString("1");
    }

    @Test
    void theUntouchedSkeletonIsFlaggedOnlyWhenHandedIn() throws IOException {
        write(folder, "Parity.java", SKELETON);

        assertThat(grade(open("seed", "1")).flags()).isEmpty();
        assertThat(grade(open("zip", "true")).flags()).hasSize(1);
    }

    @ParameterizedTest
    @CsvSource({
        "seed, abc, -Dseed takes a whole number",
        "question, evn, There is no question evn",
        "exercise, Parity, There is no exercise Parity",
        "lang, de, -Dlang "
    })
    void aMistypedOptionGetsOneSentence(String option, String value, String sentence) {
        assertThatThrownBy(() -> open(option, value))
                .isInstanceOf(Refusal.class)
                .hasMessageStartingWith(sentence);
    }

    private static SubmissionResult grade(StudentProject project) {
        return project.grade(project.read(), project.exercises());
    }

    private StudentProject open(String option, String value) {
        var asked = new Properties();
        asked.setProperty("grader.lab", lab.toString());
        asked.setProperty("lang", "en");
        asked.setProperty(option, value);
        return new StudentProject(folder, new BuildOptions(asked, new Properties()));
    }

    private static void write(Path root, String path, String text) throws IOException {
        Files.createDirectories(root.resolve(path).getParent());
        Files.writeString(root.resolve(path), text);
    }
}
