package grader.session;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import grader.results.ExerciseResult;
import grader.results.Failure;
import grader.results.Note;
import grader.results.Outcome;
import grader.results.SubmissionResult;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Each of our annotations adds one thing to a plain test, and hidden tests say nothing. */
class AnnotatedTestsTest {
    private static final String SIZE = "return items.size();";
    private static final String HIDDEN = PlainLab.test("SecretTest", """
            @Test @DisplayName("sums far") void sumsFar() { System.out.println("classified"); assertEquals(5050, Stock.sumTo(100), "classified"); }
            """);
    private static PlainLab shop;

    @BeforeAll
    static void open(@TempDir Path folder) {
        shop = new PlainLab(
                folder,
                """
                @Test @Check(points = 2.5) @Hint("Count the list.") void size() {
                    var stock = new Stock();
                    stock.add("a");
                    assertEquals(1, stock.size());
                }
                @StandIn static int size(Stock stock) { return stock.items().size(); }
                @Mistake(id = "negative", question = "size", hint = "A size is never negative.")
                static boolean isNegative() { return new Stock().size() < 0; }
                @Test void startsEmpty() { assertEquals(0, new Stock().size()); }
                @Test @Check(question = "sums") void small(Trial trial) {
                    trial.given(() -> "1 + 2");
                    if (Stock.sumTo(2) != 3) throw trial.wrong("Not the sum to {0}.", 2).comparing(3, Stock.sumTo(2));
                }
                @Test @Check(question = "sums") void zero(Random random) { assertEquals(0, Stock.sumTo(random.nextInt(1))); }
                @Test void greets(Trial trial) {
                    trial.terminal().type(List.of("Ada"));
                    Stock.greet();
                    assertEquals("Hello Ada\\n", trial.terminal().printed());
                }
                """,
                "tests/hidden/SecretTest.java",
                HIDDEN,
                "tests/hidden/resources/classified.txt",
                "classified");
    }

    @Test
    void pointsAndQuestionsFollowTheAnnotations() {
        assertThat(shop.grade().exercises())
                .flatExtracting(ExerciseResult::questions)
                .extracting(question -> question.id() + ' ' + question.points())
                .containsExactly("size 2.5", "startsEmpty 1", "sums 2", "greets 1", "sumsFar 1");
    }

    @Test
    void aStandInSparesTheLaterQuestionsOfAFaultyMethod() {
        SubmissionResult result = shop.grade(SIZE, "return 7;");

        assertThat(result.points()).hasToString("5");
        assertThat(result.exercises().getFirst().questions().get(1).standIns()).containsExactly("size");
    }

    @Test
    void aKnownMistakeComesBeforeTheGeneralHint() {
        assertThat(shop.failures(SIZE, "return 7;").get("size").hint().text()).isEqualTo("Count the list.");
        assertThat(shop.failures(SIZE, "return -1;").get("size").hint())
                .isEqualTo(new Note("negative", "A size is never negative."));
    }

    @Test
    void aTrialDrawsTheInputAndWordsTheFailure() {
        Failure failure = shop.failures("(n + 1) / 2", "n").get("sums");

        assertThat(List.of(failure.input(), failure.message(), failure.expected(), failure.actual()))
                .containsExactly("1 + 2", "Not the sum to 2.", "3", "4");
    }

    @Test
    void aHiddenTestGivesItsTitleAndItsVerdictAlone() {
        SubmissionResult result = shop.grade("(n + 1) / 2", "n");

        assertThat(result.exercises().getLast().questions().getFirst().failedChecks())
                .singleElement()
                .satisfies(check -> {
                    assertThat(check.title()).isEqualTo("sums far");
                    assertThat(check.failure().outcome()).isEqualTo(Outcome.HIDDEN);
                });
        assertThat(result.toString()).doesNotContain("classified", "5050");
    }

    @Test
    void theInstructorCanReleaseTheRest(@TempDir Path folder) {
        var released = new PlainLab(
                folder, "", "tests/hidden/SecretTest.java", HIDDEN, "lab.properties", "release-hidden=True");

        assertThat(released.failures("(n + 1) / 2", "n").get("sumsFar").expected())
                .isEqualTo("5050");
    }

    @Test
    void theCopyForStudentsHoldsNoTraceOfHiddenTestsOrOfTheReferencesCode() {
        Map<String, byte[]> entries = shop.lab.forStudents(List.of());

        assertThat(entries).containsKey("lab/test-classes/shop/StockTest.class");
        assertThat(new String(entries.get("lab/index.json"), UTF_8)).contains("\"unseenPoints\":{\"hundredths\":100}");
        entries.forEach((name, bytes) ->
                assertThat(name + new String(bytes, UTF_8)).doesNotContain("Secret", "sumsFar", "classified", SIZE));
        assertThat(new String(entries.get("lab/declarations/shop/Stock.class"), UTF_8))
                .contains("sumTo")
                .doesNotContain("Hello", "Code");
    }

    @Test
    void onlyHiddenTestsSeeHiddenResources(@TempDir Path folder) {
        String exists = "new File(\"answers.txt\").exists()";
        var lab = new PlainLab(
                folder,
                "@Test void visible() { assertFalse(" + exists + "); }",
                "tests/hidden/SecretTest.java",
                PlainLab.test("SecretTest", "@Test void hidden() { assertTrue(" + exists + "); }"),
                "tests/hidden/resources/answers.txt",
                "42");

        assertThat(lab.grade().points()).hasToString("2");
    }

    @Test
    void aConstantThatNoTestNamesKeepsItsValueToItself(@TempDir Path folder) {
        var lab = new PlainLab(
                folder,
                "@Test void sums() { Stock.sumTo(1); }",
                "reference/Answer.java",
                "package shop; class Answer { static final String WORD = \"classified\"; }",
                "student-template/Answer.java",
                "package shop; class Answer { static final String WORD = \"\"; }");

        assertThat(new String(lab.lab.forStudents(List.of()).get("lab/declarations/shop/Answer.class"), UTF_8))
                .contains("WORD")
                .doesNotContain("classified");
    }
}
