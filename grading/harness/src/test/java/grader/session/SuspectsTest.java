package grader.session;

import static org.assertj.core.api.Assertions.assertThat;

import grader.results.Failure;
import grader.results.Suspect;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SuspectsTest {
    private static final String TESTS = """
            Stock stock;
            @BeforeEach void empty() { stock = new Stock(); }
            @Test void counts() { stock.add("a"); stock.add("b"); assertEquals(2, stock.size()); }
            @Nested class Full {
                @BeforeEach void fill() { List.of("a", "b", "c").forEach(stock::add); }
                @Test void refuses() {
                    assertEquals("full", assertThrows(IllegalStateException.class, () -> stock.add("d")).getMessage());
                }
            }
            @ParameterizedTest @CsvSource({"0, 0", "4, 10", "9, 45"})
            void sums(int n, long sum) { assertEquals(sum, Stock.sumTo(n)); }
            @TestFactory Stream<DynamicTest> tags() {
                return Stream.of(DynamicTest.dynamicTest("a", () -> assertEquals("tag", new Stock.Tag("a").toString())));
            }
            """;
    private static final String HIDDEN = """
            @Test void made() { int before = Stock.made(); new Stock(); assertEquals(before + 1, Stock.made()); }
            """;
    private static final String SUM = "return (long) n * (n + 1) / 2;";

    private static PlainLab lab;

    @BeforeAll
    static void openTheLab(@TempDir Path folder) {
        lab = new PlainLab(folder, TESTS, "tests/hidden/MadeTest.java", PlainLab.test("MadeTest", HIDDEN));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            items.size() == LIMIT | items.size() > LIMIT
            "full"                | "ful"
            return items.size();  | return items.size() - 1;
            (n + 1) / 2           | (n - 1) / 2
            return "tag";         | return "Tag";
            """)
    void namesTheFaultyLineOfAPlainLab(String right, String wrong) {
        assertThat(lab.failures(right, wrong).values())
                .isNotEmpty()
                .allSatisfy(failure -> assertThat(failure.suspect())
                        .returns("Stock.java", Suspect::file)
                        .returns(PlainLab.lineOf(right), Suspect::line));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            0 | long s = 1;~for (int i = 1; i <= n; i++)~s += i;~return s;
            1 | long s = 0;~for (int i = 1; i < n; i++)~s += i;~return s;
            2 | long s = 0;~for (int i = 1; i <= n; i++)~s = i;~return s;
            3 | long s = 0;~int i = n;~while (i > 0) {~s += i; i++; }~return s;
            3 | long s = 0;~for (int i = n; i > 0; i--) {~s += i;~return s; }~return s;
            """)
    void findsItAmongTheLinesOfALoop(int offset, String body) {
        Failure failure = lab.failures(SUM, body.replace('~', '\n')).get("sums");
        assertThat(failure.suspect().line()).isEqualTo(PlainLab.lineOf(SUM) + offset);
    }

    @Test
    void namesNoLineWhereTwoRepairEquallyWell() {
        String body = "int last = n - 1;\nlong s = 0;\nfor (int i = 1; i <= last; i++) s += i;\nreturn s;";
        assertThat(lab.failures(SUM, body.replace("n - 1", "n - 2").replace("<= last", "<= last + 1"))
                        .get("sums")
                        .suspect())
                .isNull();
    }

    @Test
    void givesEachOfTwoFaultsItsLineAndTheSameEveryTime() {
        String[] edits = {"(n + 1)", "(n - 1)", "\"full\"", "\"Full\""};
        Map<String, Failure> failures = lab.failures(edits);
        assertThat(failures.values())
                .extracting(failure -> failure.suspect().line())
                .containsExactlyInAnyOrder(PlainLab.lineOf(SUM), PlainLab.lineOf("\"full\""));
        assertThat(lab.failures(edits)).isEqualTo(failures);
    }

    @Test
    void tellsNothingOfAHiddenTest() {
        assertThat(lab.failures("made++", "made--").get("made").suspect()).isNull();
    }

    @Test
    void countsNoLineAsReachedThatOnlyAVariantRan() {
        String body = "if (n < 0)\nreturn (long) n * (n + 1) / 2;\nreturn n;";
        assertThat(lab.failures(SUM, body).get("sums").suspect().line()).isEqualTo(PlainLab.lineOf(SUM));
        assertThat(lab.grade(SUM, body).sources().getFirst().missedLines()).contains(PlainLab.lineOf(SUM) + 1);
    }

    @Test
    void looksInTheCallerOfAViewsMethodThatHasAStandIn() {
        String caller =
                "static int countUpTo(int n) {\nint c = 0;\nfor (int k = 1; k <= n; k++)\nif (isPrime(k))\nc--;\nreturn c; }";
        Graded graded = Graded.primes("countUpTo", caller, "isPrime", "static boolean isPrime(int n) { return n > ; }");
        assertThat(graded.failure("countUpTo").suspect())
                .isEqualTo(new Suspect(
                        "Primes.java",
                        8,
                        "One small change to this line is enough for the failing case to pass, "
                                + "and it breaks none of the others that were tried."));
    }
}
