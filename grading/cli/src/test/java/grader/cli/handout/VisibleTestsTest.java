package grader.cli.handout;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;

import grader.source.SourceFile;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class VisibleTestsTest {
    @ParameterizedTest
    @ValueSource(strings = {"import grader.api.Check;", "import grader.api.*;"})
    void ourAnnotationsBecomeCommentsOnTheSameLines(String imported) throws IOException {
        String test = imported + """

                class ATest {
                    @Check(question = "*/",
                           points = 2) @Test
                    void a(Grader grader) { grader.check("@Check"); }
                    @grader.api.Check @Test void b() {}
                }""";

        assertThat(VisibleTests.layOut(List.of(new SourceFile("p/ATest.java", test))))
                .containsExactly(entry("src/test/java/p/ATest.java", "/* " + imported + """
                         */
                        class ATest {
                            /* @Check(question = "* /",
                                   points = 2) */ @Test
                            void a(Grader grader) { grader.check("@Check"); }
                            /* @grader.api.Check */ @Test void b() {}
                        }"""));
    }

    @Test
    void whatNeedsTheHarnessToCompileIsOnlyThereToRead() throws IOException {
        List<SourceFile> tests = List.of(
                new SourceFile("ATest.java", "class ATest extends Base {}"),
                new SourceFile("Base.java", "import grader.api.Trial; class Base { Trial trial; }"),
                new SourceFile("BTest.java", "class BTest { grader.api.Trial trial; }"),
                new SourceFile("CTest.java", "class CTest {}"));

        assertThat(VisibleTests.layOut(tests))
                .containsOnlyKeys(
                        "tests/ATest.java", "tests/Base.java", "tests/BTest.java", "src/test/java/CTest.java");
    }
}
