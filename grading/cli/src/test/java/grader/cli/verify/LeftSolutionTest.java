package grader.cli.verify;

import static org.assertj.core.api.Assertions.assertThat;

import grader.author.LabFolder;
import grader.text.Language;
import grader.text.Messages;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LeftSolutionTest {
    private static final String SUM = "int sum = 0;\nfor (int cell : cells) { sum += cell; }\nreturn sum;\n";
    private static final String MAX =
            "int max = 0;\nfor (int cell : cells) { max = Math.max(max, cell); }\nreturn max;\n";
    private static final String EMPTY = "return 0;\n";

    @TempDir
    private Path lab;

    @Test
    void aCopiedClassHoweverItIsLaidOut() throws IOException {
        assertThat(found(row(SUM, MAX)))
                .singleElement()
                .asString()
                .contains("Row.java:2: Row has the reference's code");
        assertThat(found("/** Rules. */ " + row(SUM, MAX).replace('\n', ' '))).hasSize(1);
    }

    @Test
    void aCopiedClassMayBeMeant() throws IOException {
        write("lab.properties", "provided = Row");

        assertThat(found(row(SUM, MAX))).isEmpty();
    }

    @Test
    void oneMethodMayBeGivenWhole() throws IOException {
        assertThat(found(row("// The number to write below.\n" + SUM, "// TODO\n" + EMPTY)))
                .isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"// TODO", "/** The sum. FIXME */", "// À écrire", "// a completer"})
    void aCopyWithAMarkOfWorkToDo(String mark) throws IOException {
        String sentence = ": sum is marked as to do, yet has the reference's code.";

        assertThat(found(row(mark + "\n" + SUM, EMPTY))).containsExactly("student-template/Row.java:2" + sentence);
        assertThat(found(row(SUM, EMPTY).replaceFirst("\n", "\n" + mark + "\n")))
                .containsExactly("student-template/Row.java:3" + sentence);
    }

    @Test
    void aSolutionInAComment() throws IOException {
        for (String comment : List.of(
                MAX.replaceAll("(?m)^", "  // "), "/*" + MAX + "*/", "/**\n" + MAX.replaceAll("(?m)^", " * ") + "*/")) {
            assertThat(found(row(EMPTY, comment + EMPTY)))
                    .containsExactly("student-template/Row.java: a comment holds the solution of max.");
        }
    }

    private List<String> found(String skeleton) throws IOException {
        write("reference/Row.java", row(SUM, MAX));
        write("student-template/Row.java", skeleton);
        write("tests/RowTest.java", """
                class RowTest {
                    @org.junit.jupiter.api.Test
                    void sumAndMax() { org.junit.jupiter.api.Assertions.assertEquals(8, Row.sum(2, 3) + Row.max(2, 3)); }
                }""");
        return new LeftSolution(
                        LabFolder.open(lab, Language.EN),
                        LabFolder.programs(lab, Language.EN),
                        Messages.of(LeftSolution.class, Language.EN))
                .sentences();
    }

    private static String row(String sum, String max) {
        return "class Row {\nstatic int sum(int... cells) {\n%s}\nstatic int max(int... cells) {\n%s}\n}"
                .formatted(sum, max);
    }

    private void write(String path, String text) throws IOException {
        Files.createDirectories(lab.resolve(path).getParent());
        Files.writeString(lab.resolve(path), text);
    }
}
