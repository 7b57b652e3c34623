package grader.author;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import grader.lab.Lab;
import grader.lab.LabException;
import grader.rubric.ExerciseSpec;
import grader.text.Language;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A lab is read whatever its layout, and each mistake in it is its author's, at its line. */
class LabFolderTest {
    private static final String SOLUTION = "public class Twice { public static int of(int n) { return 2 * n; } }";

    @TempDir
    private Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            @Test void a() { Twice.off(1); }                                       | the lab does not compile: cannot find symbol
            @Test @Check(points = 0) void a() {}                                   | a test must be worth
            @Test void a() {} @Mistake(id = "x", question = "a", hint = "x", checks = "c") static boolean x() { return true; } | is named c
            @Test @Check(after = "b") void a() {}                                  | no test of the exercise has the question b
            @Test void a() {} @StandIn static int of(int n) { return n + n; }      | name, in question
            @Test void a() {} @StandIn static long of(int n) { return n + n; }     | students write no method of
            @Test void a() {} @Mistake(id = "x", question = "a") static boolean x() { return true; } | give the advice
            @Test void a() {} @Mistake(id = "x", question = "a") boolean x() { return true; } | must be static
            """)
    void aMistakeInATestIsRefusedAtItsLine(String members, String words) {
        assertThatThrownBy(() -> open(members))
                .isInstanceOf(LabException.class)
                .hasMessageStartingWith("tests/TwiceTest.java:3: ")
                .hasMessageContaining(words);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            titel = Week 1               | there is no setting titel
            libraries = org.json:json    | group:artifact:version
            allow = java.net.Uri         | neither a class of the JDK
            hand.style.points = five     | a positive number
            hand.style.title = Style     | hand.style.points
            release-hidden = soon        | true or false
            """)
    void aMistakeInTheSettingsIsRefusedAtItsLine(String line, String words) {
        assertThatThrownBy(() -> open("@Test void a() {}", "lab.properties", "# Week 1\r\n\r\n" + line))
                .hasMessageStartingWith("lab.properties:3: ")
                .hasMessageContaining(words);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            @Test void a() { Assertions.assertEquals(3, Twice.of(1)); }              | true  | the reference fails a
            @ParameterizedTest @MethodSource("absent") void a(int n) {}              | true  | absent
            @Test void a(int n) {}                                                   | true  | ParameterResolver
            @Test void a() {} @org.junit.Test public void b() {}                     | false | JUnit 4
            @Test void a() {} @Test private void b() {}                              | false | must not be private
            @Test void a() {} @Test void b() { Assumptions.assumeTrue(false); }      | false | no part of the rubric
            """)
    void whatJUnitOrTheReferenceShowsIsADefectAtItsLine(String members, boolean blocking, String words) {
        assertThat(open(members).index().defects()).singleElement().satisfies(defect -> {
            assertThat(defect.text().en())
                    .startsWith("tests/TwiceTest.java:3: ")
                    .contains(words);
            assertThat(defect.blocking()).isEqualTo(blocking);
        });
    }

    @Test
    void aVisibleTestMayNotUseAHiddenClass() {
        assertThatThrownBy(
                        () -> open("@Test void a() { new Secret(); }", "tests/hidden/Secret.java", "class Secret {}"))
                .hasMessageStartingWith("tests/TwiceTest.java:3: Secret is in tests/hidden");
    }

    @Test
    void settingsGiveATitleQuestionsByHandAndMoreOfTheJdk() {
        Lab lab = open(
                "@Test void a() { Assertions.assertEquals(2, Twice.of(1)); }",
                "reference/Twice.java",
                "public class Twice { static int of(int n) { return java.net.IDN.toASCII(\"ab\").length() * n; } }",
                "lab.properties",
                "title.fr = Semaine 1\nallow = java.net.IDN\nhand.style.points = 2,5\nhand.style.title = Names");

        assertThat(lab.index().defects()).isEmpty();
        assertThat(lab.title(Language.EN)).isEqualTo("Semaine 1");
        assertThat(lab.rubric().exercises())
                .extracting(exercise -> exercise.id() + ' ' + exercise.maxPoints())
                .containsExactly("TwiceTest 1", "by-hand 2.5");
    }

    @Test
    void classesOfOneNameInTwoPackagesGetQualifiedIds() {
        String test = "class SameTest { @org.junit.jupiter.api.Test void a() {} }";

        Lab lab = open(
                "",
                "tests/src/test/java/one/SameTest.java",
                "package one;\n" + test,
                "tests/elsewhere/SameTest.java",
                "package two;\n" + test);

        assertThat(lab.rubric().exercises())
                .extracting(ExerciseSpec::id)
                .containsExactly("one.SameTest", "two.SameTest");
    }

    @Test
    void theVersionFollowsGivenClassesAndTestsButNotTheReferencesCode() {
        String test = "@Test void a() { Twice.of(Given.one()); }";
        String first = open(test, "tests/given/Given.java", "class Given { static int one() { return 1; } }")
                .version();

        assertThat(open(test, "reference/Twice.java", SOLUTION.replace("2 * n", "n + n"))
                        .version())
                .isEqualTo(first);
        assertThat(open(test, "tests/given/Given.java", "class Given { static int one() { return 2; } }")
                        .version())
                .isNotEqualTo(first);
    }

    @Test
    void aFolderThatIsNoLabIsSaidToBeNone() {
        assertThatThrownBy(() -> LabFolder.open(folder, Language.EN)).hasMessageContaining("is not a lab");
    }

    private Lab open(String members, String... more) {
        String test =
                "import org.junit.jupiter.api.*; import org.junit.jupiter.params.*; import org.junit.jupiter.params.provider.*;"
                        + " import grader.api.*;\nclass TwiceTest {\n" + members + "\n}\n";
        return Labs.of(
                folder,
                Stream.concat(
                                Stream.of("reference/Twice.java", SOLUTION, "tests/TwiceTest.java", test),
                                Stream.of(more))
                        .toArray(String[]::new));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            tests/hidden/TwiceTest.java | class Other {} | has the same name
            tests/messages.properties   | a=C:\\users    | write the backslash twice
            """)
    void aFileThatCannotBeKeptIsRefusedByItsName(String path, String text, String words) {
        assertThatThrownBy(() -> open("@Test void a() {}", path, text))
                .hasMessageContaining(path)
                .hasMessageContaining(words);
    }
}
