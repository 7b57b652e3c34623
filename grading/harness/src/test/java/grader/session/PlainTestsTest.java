package grader.session;

import static org.assertj.core.api.Assertions.assertThat;

import grader.lab.JUnitPlatform;
import grader.results.Failure;
import grader.results.Location;
import grader.results.Outcome;
import grader.results.QuestionResult;
import grader.results.SubmissionResult;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Tests written for JUnit alone get JUnit's verdicts, and a verdict too where JUnit could give none. */
class PlainTestsTest {
    private static final String SIZE = "return items.size();";
    private static final String SUM = "return (long) n * (n + 1) / 2;";
    private static PlainLab shop;

    @BeforeAll
    static void open(@TempDir Path folder) {
        shop = new PlainLab(folder, """
                Stock stock;
                final PrintStream console = System.out;
                @BeforeEach void fill() { stock = new Stock(); stock.add("a"); }
                @AfterEach void restore() { System.setOut(console); }
                @Test @DisplayName("counts its items") void counts() {
                    assertEquals(1, stock.size(),
                            "One item was added.");
                }
                @Test void refuses() {
                    assertThrows(Throwable.class, () -> { for (int i = 0; i < Stock.LIMIT; i++) stock.add("b"); });
                }
                @Test void lists() { assertThat(stock.items()).containsExactly("a"); }
                @Test void softly() { org.assertj.core.api.SoftAssertions.assertSoftly(s -> s.assertThat(stock.size()).isOne()); }
                @ParameterizedTest @CsvSource({"1, 1", "3, 6"}) void sums(int n, long sum) { assertEquals(sum, Stock.sumTo(n)); }
                @ParameterizedTest @ValueSource(ints = {-1, 2}) void sumsPositives(int n) { assumeTrue(n > 0); assertEquals(3, Stock.sumTo(n)); }
                @TestFactory Stream<DynamicTest> made() {
                    return Stream.of(2, 3).map(n -> DynamicTest.dynamicTest("n" + n, () -> assertTrue(Stock.sumTo(n) > n)));
                }
                @RepeatedTest(2) void countsInstances() { int before = Stock.made(); new Stock(); assertEquals(before + 1, Stock.made()); }
                @Test @Timeout(value = 1, unit = java.util.concurrent.TimeUnit.MILLISECONDS) void quickly() { Stock.sumTo(9_000_000); }
                @Test void inTime() { assertTimeoutPreemptively(Duration.ofSeconds(1), () -> Stock.sumTo(1)); }
                @Test void greets() {
                    var out = new ByteArrayOutputStream();
                    System.setIn(new ByteArrayInputStream("Ada\\n".getBytes()));
                    System.setOut(new PrintStream(out));
                    Stock.greet();
                    assertEquals("Hello Ada" + System.lineSeparator(), out.toString());
                }
                @Test void tags() { assertEquals(new Stock.Tag("x"), new Stock.Tag("x")); }
                @Test void reflects() throws Exception {
                    assertEquals(3, Stock.class.getDeclaredFields().length);
                    assertTrue(Stream.of(Stock.class.getDeclaredMethods()).noneMatch(m -> m.getName().contains("jacoco")));
                    assertTrue(java.lang.reflect.Modifier.isPrivate(Class.forName("shop.Stock").getDeclaredField("items").getModifiers()));
                }
                @Test void inThreads() throws Exception {
                    var thread = new Thread(() -> stock.add("b"));
                    thread.start();
                    thread.join();
                    assertEquals(2, stock.items().size());
                }
                @Test @Disabled void off() { fail(); }
                @Test void elsewhere() { assumeTrue(false); }
                @Nested class WhenFull {
                    @Test void lists() { stock.add("b"); assertEquals(List.of("a", "b"), stock.items()); }
                }
                @Nested @TestMethodOrder(MethodOrderer.OrderAnnotation.class) class InOrder {
                    static int seen;
                    @Test @Order(2) void second() { assertEquals(seen + 1, Stock.made()); }
                    @Test @Order(1) void first() { seen = Stock.made(); }
                }
                """);
    }

    @Test
    void eachTestThatCanBePassedIsAQuestionWorthAPoint() {
        SubmissionResult result = shop.grade();

        assertThat(result.exercises()).singleElement().satisfies(exercise -> {
            assertThat(exercise.id()).isEqualTo("StockTest");
            assertThat(exercise.questions())
                    .extracting(QuestionResult::id)
                    .containsExactly(
                            "counts",
                            "refuses",
                            "StockTest.lists",
                            "softly",
                            "sums",
                            "sumsPositives",
                            "made",
                            "countsInstances",
                            "quickly",
                            "inTime",
                            "greets",
                            "tags",
                            "reflects",
                            "inThreads",
                            "WhenFull.lists",
                            "second",
                            "first");
            assertThat(exercise.questions().getFirst().title()).isEqualTo("counts its items");
        });
        assertThat(shop.failures()).isEmpty();
        assertThat(result.points()).hasToString("17");
    }

    @Test
    void aWrongAnswerShowsTheMessageTheValuesTheStatementAndWhatWasPrinted() {
        Map<String, Failure> failures = shop.failures(SIZE, "System.out.println(\"here\"); return 0;");

        assertThat(failures).containsOnlyKeys("counts", "softly");
        Failure failure = failures.get("counts");
        assertThat(List.of(failure.message(), failure.expected(), failure.actual(), failure.printed()))
                .containsExactly("One item was added.", "1", "0", "here");
        assertThat(failure.input()).endsWith("assertEquals(1, stock.size(),\n        \"One item was added.\");");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            while (LIMIT > made - made) {} return 0;                        | OUT_OF_STEPS
            return size();                                                  | ENDLESS_RECURSION
            return items.get(5).length();                                   | EXCEPTION
            return nothing;                                                 | DOES_NOT_COMPILE
            System.exit(0); return 1;                                       | EXITED
            throw new UnsupportedOperationException("To write");            | NOT_WRITTEN
            for (var all = new ArrayList<int[]>(); ; ) all.add(new int[99]); | TOO_MUCH_MEMORY
            """)
    void aBrokenMethodCostsTheTestsThatReachItAndNamesItsLine(String body, Outcome outcome) {
        Map<String, Failure> failures = shop.failures(SIZE, body);

        assertThat(failures).containsOnlyKeys("counts", "softly");
        assertThat(failures.values()).extracting(Failure::outcome).contains(outcome);
        assertThat(failures.values())
                .extracting(Failure::location)
                .containsOnly(new Location("Stock.java", PlainLab.lineOf(SIZE)));
    }

    @Test
    void aMisspeltMethodCostsTheTestsThatCallItAndShowsBothDeclarations() {
        Map<String, Failure> failures = shop.failures("int size()", "int sise()");

        assertThat(failures).containsOnlyKeys("counts", "softly");
        assertThat(failures.get("counts").expected()).contains("int size()");
        assertThat(failures.get("counts").actual()).contains("int sise()");
    }

    @Test
    void otherDeclarationsThatJavacAcceptsPass() {
        assertThat(shop.failures(
                        "int size()",
                        "Integer size()",
                        "public List<String> items() { return items;",
                        "public ArrayList<String> items() { return new ArrayList<>(items);",
                        "LIMIT = 3",
                        "LIMIT = 5"))
                .isEmpty();
    }

    @Test
    void aRightAnswerMayTraceMuchButNotForEver() {
        assertThat(shop.failures(SIZE, "for (int i = 0; i < 300_000; i++) System.out.println(\"line \" + i); " + SIZE))
                .isEmpty();
        assertThat(shop.failures(SIZE, "while (true) System.out.println(\"again and again\");")
                        .get("counts")
                        .outcome())
                .isEqualTo(Outcome.TOO_MUCH_OUTPUT);
    }

    @Test
    void aStopIsNoExceptionForAssertThrows() {
        assertThat(shop.failures("throw new IllegalStateException(\"full\");", "while (item != null) {}"))
                .containsOnlyKeys("refuses");
    }

    @Test
    void aTimeoutIsAnAmountOfWorkOrOfSimulatedTime() {
        assertThat(shop.failures(SUM, "long sum = 0; for (int i = 1; i <= n; i++) sum += i; return sum;"))
                .containsOnlyKeys("quickly");
        assertThat(shop.failures(SUM, "try { Thread.sleep(n == 1 ? 5000 : 0); } catch (Exception e) {} " + SUM))
                .containsOnlyKeys("inTime");
    }

    @Test
    void oneFailingInvocationLosesTheQuestionAndIsNamed() {
        Map<String, Failure> failures = shop.failures(SUM, "return n == 3 ? 0 : n * (n + 1L) / 2;");

        assertThat(failures).containsOnlyKeys("sums", "made");
        assertThat(failures.get("sums").input()).startsWith("[2]").contains("3", "6");
    }

    @Test
    void twoValuesThatPrintAlikeAreSaidToDiffer() {
        Failure failure = shop.failures(
                        "return \"tag\"; }", "return \"tag\"; } public boolean equals(Object o) { return false; }")
                .get("tags");

        assertThat(failure.message()).contains("print alike");
    }

    @Test
    void aFailingInitialiserGivesEveryTestItsOwnReason() {
        Map<String, Failure> failures = shop.failures("static int made;", "static int made = Integer.parseInt(\"x\");");

        assertThat(failures).hasSize(17).allSatisfy((_, failure) -> {
            assertThat(failure.message()).contains("NumberFormatException");
            assertThat(failure.location().line()).isEqualTo(PlainLab.lineOf("static int made;"));
        });
    }

    @Test
    void aSlowReferenceRaisesTheBudgetOfItsOwnTest(@TempDir Path folder) {
        var slow = new PlainLab(folder, """
                @Test void isLong() { for (int i = 0; i < 15_000_000; i++) Stock.made(); }
                @Test void isShort() { Stock.sumTo(30_000_000); }
                """);

        assertThat(slow.failures(SUM, "while (n > 0) n--; return 0;")).containsOnlyKeys("isShort");
    }

    @Test
    void testsForJUnit4RunToo(@TempDir Path folder) {
        var old = new PlainLab(folder, "", "tests/OldTest.java", """
                package shop;
                import org.junit.*;
                public class OldTest {
                    Stock stock;
                    @Before public void make() { stock = new Stock(); }
                    @Test(timeout = 100) public void isEmpty() { Assert.assertEquals(0, stock.size()); }
                    @Test(expected = IllegalStateException.class) public void fills() { for (int i = 0; i < 9; i++) stock.add(""); }
                    @Ignore @Test public void off() {}
                }
                """);

        assertThat(old.grade().points()).hasToString("2");
        assertThat(old.failures(SIZE, "while (true) {}")).containsOnlyKeys("isEmpty");
        assertThat(JUnitPlatform.VERSION).isEqualTo(Test.class.getPackage().getImplementationVersion());
    }

    @Test
    void aTestMayChangeTheLocaleForItsOwnSubmission(@TempDir Path folder) {
        var french = new PlainLab(folder, """
                @Test void formats() {
                    assertEquals("1.5", String.format("%.1f", 1.5));
                    Locale.setDefault(Locale.FRANCE);
                    assertEquals("1,5", String.format("%.1f", 1.5));
                }
                """);

        assertThat(french.failures()).isEmpty();
        assertThat(french.failures()).as("for the next student").isEmpty();
    }

    @Test
    void aMissingClassCostsOnlyTheNestedTestsThatNeedIt(@TempDir Path folder) {
        var nested = new PlainLab(
                folder, """
                @Test void mayThrow() throws Full { assertEquals(0, new Stock().size()); }
                @Nested class Outer {
                    @BeforeEach void fill(TestInfo info) throws Full {}
                    @Nested class Inner { @Test void spared() {} }
                }
                @Nested class Needy {
                    Needy() { Full unused = null; }
                    @Nested class Deep { @Test void lost() {} }
                }
                """, "reference/Full.java", "package shop; public class Full extends Exception {}");

        assertThat(nested.failures()).containsOnlyKeys("lost");
        assertThat(nested.failures().get("lost").outcome()).isEqualTo(Outcome.MISSING_FILE);
    }

    @Test
    void theRarerWaysOfJUnitKeepTheirMeaning(@TempDir Path folder) {
        var rare = new PlainLab(
                folder,
                """
                @BeforeAll void once() {}
                @BeforeEach void slowly() throws Exception { Thread.sleep(Duration.ofSeconds(5)); }
                @Test @Timeout(1) void inTime() {}
                @Test @org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable(named = "PATH", matches = ".*") void elsewhere() {}
                @Test void reads() throws Exception { assertEquals("a=b", java.nio.file.Files.readString(java.nio.file.Path.of("messages.properties"))); }
                @TestFactory Stream<DynamicTest> each() {
                    var stock = new Stock();
                    stock.add("a");
                    return stock.items().stream().map(item -> DynamicTest.dynamicTest(item, () -> {}));
                }
                @Nested @ParameterizedClass @ValueSource(ints = {1, 2}) class ForEachSize {
                    @Parameter int n;
                    @Test void sums() { assertEquals(2 * n - 1, Stock.sumTo(n)); }
                }
                """,
                "tests/resources/junit-platform.properties",
                "junit.jupiter.testinstance.lifecycle.default=per_class",
                "tests/resources/messages.properties",
                "a=b",
                "tests/OldTest.java",
                """
                public class OldTest {
                    @org.junit.Rule public org.junit.rules.TemporaryFolder folder = new org.junit.rules.TemporaryFolder();
                    @org.junit.Test public void writes() throws Exception {
                        new java.io.FileReader(folder.newFile("a.txt")).close();
                        org.junit.Assert.assertThat("Ab", org.hamcrest.Matchers.containsStringIgnoringCase("aB"));
                    }
                }
                """);

        assertThat(rare.lab.index().defects()).isEmpty();
        assertThat(rare.grade().points()).hasToString("5");
        assertThat(rare.failures(SUM, "return 1;", "return items; }", "return List.of(); }"))
                .containsOnlyKeys("each", "sums");
    }
}
