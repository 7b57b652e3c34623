package grader.suite;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import grader.author.Labs;
import grader.lab.Lab;
import grader.lab.LabException;
import grader.results.Failure;
import grader.results.Outcome;
import grader.results.QuestionResult;
import grader.results.SubmissionResult;
import grader.score.Scorer;
import grader.session.Grader;
import grader.session.Settings;
import grader.source.SourceFile;
import grader.text.Language;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SuiteTest {
    private static final String GATE = """
            class Gate {
                static int price(int age) {
                    if (age < 0) throw new IllegalArgumentException();
                    return age < 18 ? 5 : 10;
                }
            }
            """;
    private static final String MODEL = """
            @Test void prices() { assertEquals(5, Gate.price(17)); assertEquals(10, Gate.price(18)); }
            @Test void refuses() { assertThrows(IllegalArgumentException.class, () -> Gate.price(-1)); }
            """;
    private static final String SETTINGS =
            "steps=20000000\nown-tests.GateTest.target=Gate\nown-tests.GateTest.branch-points=4\n";

    private static Lab lab;
    private static Grader grader;

    @BeforeAll
    static void openLab(@TempDir Path folder) {
        lab = open(folder, "tests/given/Gate.java", SETTINGS + "own-tests.GateTest.faults=bugs");
        grader = new Grader(lab, _ -> {});
    }

    /** The points are those for passing, for the four branches and for the two faulty versions. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            1 2 1 | @Test void t() { assertEquals(10, Gate.price(18)); }
            1 2 1 | @Test void t() { assertThat(Gate.price(18)).as("adult").isEqualTo(10); }
            1 3 2 | @Test void t() { org.assertj.core.api.SoftAssertions.assertSoftly(s -> { s.assertThat(Gate.price(18)).isEqualTo(10); s.assertThatThrownBy(() -> Gate.price(-1)).hasNoCause(); }); }
            0 2 1 | @Test void t() { assertEquals(10, Gate.price(18)); } @Test void deep() { deep(); fail(); }
            1 2 1 | @Test void t() { assert Gate.price(18) == 10; }
            1 2 1 | @Test void t() { assertTrue(Gate.price(18) == 10); }
            1 2 1 | @Test void t() { assertTimeoutPreemptively(java.time.Duration.ofSeconds(1), () -> is(10, 18)); } void is(int p, int a) { assertEquals(p, Gate.price(a)); }
            1 1 1 | @Test void t() { try { Gate.price(-1); fail(); } catch (IllegalArgumentException e) {} }
            1 3 1 | @Nested class In { @ParameterizedTest @CsvSource({"5,17", "10,18"}) void t(int p, int a) { assertEquals(p, Gate.price(a)); } }
            1 2 1 | static List<Arguments> all = List.of(Arguments.of(18)); @ParameterizedTest @FieldSource("all") void t(int a) { assertEquals(10, Gate.price(a)); }
            1 2 1 | @TestFactory List<DynamicTest> t() { return List.of(DynamicTest.dynamicTest("a", () -> assertEquals(10, Gate.price(18)))); }
            1 2 1 | static int p; @BeforeAll static void first() { p = Gate.price(18); } @Test void t() { assertEquals(10, p); }
            1 2 1 | @Test void t(@TempDir java.nio.file.Path d) throws Exception { java.nio.file.Files.writeString(d.resolve("a"), "a"); assertEquals(10, Gate.price(18)); }
            1 2 1 | @Test void t() { assertEquals(10, Gate.price(18)); } @Test void idle() { Gate.price(3); assertTrue(true); }
            0 0 0 | @Test void t() { Gate.price(3); assertThat(Gate.price(18)); }
            0 0 0 | @Test void t() { int p = Gate.price(18); assertEquals(p, p); assertNotNull(p); assertEquals(1, 1); }
            0 0 0 | @Test void t() { try { assertEquals(0, Gate.price(18)); } catch (AssertionError e) {} }
            0 0 0 | @Test void t() { Gate.price(18); fail(); }
            0 0 0 | @Test void t() { assertEquals(2, Math.max(1, 2)); }
            0 0 0 | @Test @Disabled void t() { assertEquals(10, Gate.price(18)); }
            0 2 1 | @Test void t() { assertEquals(10, Gate.price(18)); } @Test void wrong() { assertEquals(10, Gate.price(3)); }
            0 2 1 | @Test void t() { assertEquals(10, Gate.price(18)); }~ @Test void broken() { assertEquals(5, Gate.prize(3)); }
            0 2 1 | @Test void t() { assertEquals(10, Gate.price(18)); } @Test void endless() { while (true) assertEquals(5, Gate.price(3)); }
            0 2 1 | @Test void t() { assertEquals(10, Gate.price(18)); } @Test void exits() { System.exit(0); }
            0 2 1 | @Test void t() { assertEquals(10, Gate.price(18)); } static java.util.stream.IntStream a() { return java.util.stream.IntStream.range(0, 1 << 30); } @ParameterizedTest @MethodSource void a(int n) { assertTrue(Gate.price(n) > 0); }
            1 1 1 | @Test void t() { assertEquals(1, assertThrows(Exception.class, () -> Gate.price(-1)).getStackTrace()[0].getMethodName().indexOf("amb")); }
            """)
    void testsEarnWhatTheyShow(String points, String members) {
        assertThat(points(grade(members))).isEqualTo(points);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            @Test void r() { Gate.class.getDeclaredMethods(); }
            @Test void r() { org.junit.platform.commons.support.ReflectionSupport.tryToLoadClass("Gate"); }
            @Test void r() { grader.machine.Hooks.run(); }
            @Test void r() { Runnable r = grader.machine.Hooks::run; }
            @Test void r(TestInfo info) { info.getTestClass(); }
            @Test void r() { assertThat(new Gate()).extracting("secret"); }
            @Test void r() { assertThat(Gate.class).hasDeclaredMethods("price"); }
            @Test void r() { assertThat(new java.io.File("a")).exists(); }
            @Test void r() { org.assertj.core.api.Assertions.setMaxStackTraceElementsDisplayed(1); }
            @ParameterizedTest @ValueSource(strings = "a") void r(java.io.File file) {}
            @ParameterizedTest @MethodSource("java.util.Locale#getISOCountries") void r(String code) {}
            @ParameterizedTest @CsvFileSource(files = "a.csv") void r(String cell) {}
            @RepeatedTest(1_000_000) void r() {}
            static class E implements org.junit.jupiter.api.extension.Extension {}
            @org.junit.jupiter.api.extension.RegisterExtension static Object e = "";
            """)
    void whatJUnitOrAssertJWouldDoOutsideTheMachineIsRefused(String members) {
        Failure failure = failure(grade(members), Suite.PASS);

        assertThat(failure.outcome()).as(failure.message()).isEqualTo(Outcome.REFUSED_CALL);
        assertThat(failure.location().line()).isBetween(2, 3);
    }

    @Test
    void aTestThatLooksAtTheRealStackCatchesNothingByIt() {
        String spy = """
                @Test void t() {
                    String stack = assertThrows(AssertionError.class, () -> assertThat(new Error()).hasMessage("a")).getMessage();
                    assertTrue(stack.contains("SuiteTrials"));
                    assertEquals(%s, stack.hashCode() + 0 * Gate.price(3));
                }""";
        String onTheRightVersion = failure(grade(spy.formatted(0)), Suite.PASS).actual();

        assertThat(points(grade(spy.formatted(onTheRightVersion)))).isEqualTo("1 2 0");
    }

    @Test
    void aVersionThatNeverEndsIsCaughtAndTheStudentsOwnClassIsNotUsed(@TempDir Path folder) {
        Labs.of(
                folder,
                "reference/Gate.java",
                GATE,
                "tests/ATest.java",
                "class ATest { @org.junit.jupiter.api.Test void t() { Gate.price(1); } }",
                "bugs/endless/Gate.java",
                GATE.replace("return", "while (age > 0) {} return"));
        Lab secret = open(folder, "reference/Gate.java", SETTINGS + "own-tests.GateTest.faults=bugs");
        List<SourceFile> files = List.of(
                new SourceFile("Gate.java", "class Gate { static int price(int age) { return 1; } }"),
                new SourceFile("Ages.java", "class Ages { static int child() { return 3; } }"),
                new SourceFile("GateTest.java", file("@Test void t() { assertEquals(5, Gate.price(Ages.child())); }")));

        var findings = new Grader(secret, _ -> {}).grade(files, new Settings(1, Language.EN, List.of()), Set.of());

        assertThat(findings.checks().entrySet())
                .filteredOn(verdict -> verdict.getValue().failure() == null)
                .extracting(verdict -> verdict.getKey().replaceFirst(".*/", ""))
                .containsExactly("t", "pass", "branches-1", "branches-2", "fault-2");
        assertThat(findings.repairs()).isEmpty();
    }

    @Test
    void aStarterThatIsTheSolutionIsRefused(@TempDir Path folder) {
        open(folder, "tests/given/Gate.java", SETTINGS);

        assertThatThrownBy(() -> Labs.of(folder, "student-template/src/test/java/GateTest.java", file(MODEL)))
                .hasMessageStartingWith("student-template/src/test/java/GateTest.java:1: ");
    }

    @Test
    void theReportNamesTheMissedBranchesAndTheKindsOfFault() {
        SubmissionResult result = grade("@Test void t() { assertEquals(5, Gate.price(3)); }");

        assertThat(failure(result, Suite.BRANCHES).actual()).isEqualTo("""
                Gate.java, line 3: 1 of 2 branches missed
                    if (age < 0) throw new IllegalArgumentException();
                Gate.java, line 4: 1 of 2 branches missed
                    return age < 18 ? 5 : 10;""");
        assertThat(failure(result, Suite.FAULTS).message())
                .contains("0 of the 2", "a limit in the wrong place in Gate.price", "a case that Gate.price forgets")
                .doesNotContain("adult-at-19", "lenient");
    }

    @Test
    void aHandoutHasNoFaultyVersion() {
        assertThat(lab.index().defects()).isEmpty();
        assertThat(handout(lab))
                .contains("suite.json", "\"unseenPoints\":{\"hundredths\":200}")
                .doesNotContain("fault-1", "adult-at-19", "a limit", "prices");
    }

    @Test
    void pitMutatesTheReferenceWhichStaysOutOfHandouts(@TempDir Path folder) {
        Lab mutated = open(folder, "reference/Gate.java", SETTINGS + "own-tests.GateTest.faults=pit");

        // No test of the reference has the age 0.
        assertThat(mutated.index().defects())
                .singleElement()
                .satisfies(
                        defect -> assertThat(defect.text().en()).startsWith("lab.properties:4: one of PIT's mutants"));
        SubmissionResult weak =
                grade(mutated, new Grader(mutated, _ -> {}), "@Test void t() { assertEquals(5, Gate.price(3)); }");
        assertThat(failure(weak, Suite.BRANCHES).actual())
                .contains("Gate.price")
                .doesNotContain("age");
        assertThat(failure(weak, Suite.FAULTS).message()).contains("3 of the 6", "a case that Gate.price forgets");
        assertThat(handout(mutated)).doesNotContain("suite", "price");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            own-tests.GateTest.target=Gait                      | lab.properties:2: Gait is not
            own-tests.DoorTest.target=Gate                      | lab.properties:4: reference/ must hold DoorTest.java
            own-tests.GateTest.faults=../bugs                   | lab.properties:4: ../bugs must be a folder
            own-tests.GateTest.faults=bugs/lenient              | bugs/lenient/Gate.java:1: each faulty version
            own-tests.GateTest.fault-points=2                   | lab.properties:4: own-tests.GateTest.faults must
            own-tests.GateTest.hint.other=A fault               | lab.properties:4: no faulty version has a folder other
            """)
    void aBadSettingIsRefusedAtItsLine(String line, String message, @TempDir Path folder) {
        assertThatThrownBy(() -> open(folder, "tests/given/Gate.java", SETTINGS + line))
                .isInstanceOf(LabException.class)
                .hasMessageContaining(message);
    }

    private static Lab open(Path folder, String gate, String settings) {
        return Labs.of(
                folder,
                gate,
                GATE,
                "tests/README.md",
                "",
                "reference/GateTest.java",
                file(MODEL),
                "bugs/adult-at-19/Gate.java",
                GATE.replace("< 18", "<= 18"),
                "bugs/lenient/Gate.java",
                GATE.replace("if (age < 0) throw new IllegalArgumentException();", ""),
                "lab.properties",
                settings);
    }

    private static String handout(Lab of) {
        return of.forStudents(List.of()).entrySet().stream()
                .map(entry -> entry.getKey() + new String(entry.getValue(), ISO_8859_1))
                .collect(Collectors.joining());
    }

    private static SubmissionResult grade(String members) {
        return grade(lab, grader, members);
    }

    private static SubmissionResult grade(Lab of, Grader by, String members) {
        List<SourceFile> files = List.of(new SourceFile("src/test/java/GateTest.java", file(members)));
        var findings = by.grade(files, new Settings(1, Language.EN, List.of()), Set.of());
        return Scorer.score("student", of.rubric(), Language.EN, findings, List.of(), List.of());
    }

    private static String points(SubmissionResult result) {
        return result.exercises().getFirst().questions().stream()
                .map(question -> question.points().toString())
                .collect(Collectors.joining(" "));
    }

    private static Failure failure(SubmissionResult result, String id) {
        QuestionResult question = result.exercises().getFirst().questions().stream()
                .filter(candidate -> candidate.id().equals(id))
                .findFirst()
                .orElseThrow();
        return question.failedChecks().getFirst().failure();
    }

    private static String file(String members) {
        return "import static org.junit.jupiter.api.Assertions.*; import static org.assertj.core.api.Assertions.assertThat;"
                + " import java.util.*; import org.junit.jupiter.api.*; import org.junit.jupiter.api.io.*;"
                + " import org.junit.jupiter.params.*; import org.junit.jupiter.params.provider.*;\n"
                + "class GateTest {\n" + members.replace('~', '\n') + "\n}\n";
    }
}
