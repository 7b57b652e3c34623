package grader.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import grader.author.Labs;
import grader.lab.Lab;
import grader.results.Failure;
import grader.results.Location;
import grader.results.Outcome;
import grader.session.Findings;
import grader.session.Grader;
import grader.session.Settings;
import grader.source.SourceFile;
import grader.text.Language;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.opentest4j.TestAbortedException;

class RulesTest {
    private static final String SKELETON = "static int f(int n) { return n * 0; }";
    private static Lab lab;
    private static Grader grader;

    @BeforeAll
    static void openLab(@TempDir Path folder) {
        lab = Labs.of(
                folder,
                "reference/Work.java",
                file(
                        "/** Counts down. */ static int f(int n) { return n == 0 ? 0 : f(n - 1); }",
                        " implements Cloneable"),
                "student-template/Work.java",
                file(SKELETON, ""),
                "tests/WorkTest.java",
                """
                import grader.rules.*;
                import org.junit.jupiter.api.Test;
                class WorkTest {
                    @Test void sort() { Rules.method(Work.class, "f").neverCalls(Family.SORTS); }
                    @Test void loop() { Rules.method(Work.class, "f").hasNoLoop(); }
                    @Test void anyLoop() { Rules.type(Work.class).everyMethod().hasNoLoop(); }
                    @Test void types() { Rules.method(Work.class, "f").hasNoInstanceof(); }
                    @Test void recursive() { Work.f(5); Rules.method(Work.class, "f").isRecursive(() -> Work.f(5)); }
                    @Test void comment() { Rules.method(Work.class, "f").isDocumented(); }
                    @Test void comments() { Rules.type(Work.class).hasDocumentedMethods(); }
                    @Test void fields() { Rules.type("Work").hasOnlyPrivateFields(); }
                    @Test void parent() { Rules.type(Work.class).isA(Cloneable.class); }
                    @Test void misspelt() { Rules.method(Work.class, "f").neverCalls("Arrays.srot"); }
                }
                """,
                "tests/view/Sum.java",
                """
                package view;
                @grader.api.Exercise(className = "Work") interface Sum { int f(int n); }
                class SumChecks {
                    @org.junit.jupiter.api.Test @grader.api.Check(question = "f")
                    void viewed(Sum sum) { grader.rules.Rules.method(Sum.class, "f").isRecursive(() -> sum.f(5)); }
                }
                """);
        grader = new Grader(lab, _ -> {});
    }

    /** A tilde is a line break. The members start on line 3, and 0 stands for a pass. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            sort      | 4 | static int f(int n) {~ Arrays.sort(new int[n]); return n; }
            sort      | 4 | static int f(int n) { return g(n); }~ static int g(int n) { new ArrayList<String>().sort(null); return n; }
            sort      | 4 | static int f(int n) {~ Consumer<int[]> c = Arrays::sort; return n; }
            sort      | 4 | static int f(int n) { Runnable r = () ->~ Collections.sort(new ArrayList<String>()); return n; }
            sort      | 3 | static final Consumer<int[]> C = Arrays::sort;~ static int f(int n) { C.accept(new int[n]); return n; }
            sort      | 4 | interface S { void s(); } static class T implements S { public void s() {~ Arrays.sort(new int[1]); } } static S s; static int f(int n) { s.s(); return n; }
            sort      | 4 | static int f(int n) { new Runnable() { public void run() {~ new TreeSet<String>(); } }.run(); return n; }
            sort      | 3 | static int f(int n) { return Arrays.stream(new int[n]).sorted().sum(); }
            sort      | 0 | static int f(int n) { sort(); return Arrays.toString(new int[n]).length(); } static void sort() {} static void main() { Arrays.sort(new int[1]); }
            sort      | 0 | static int f(int n) { return n + 1; /* Arrays.sort */ } static void f(int[] a) { Arrays.sort(a); }
            loop      | 4 | static int f(int n) {~ while (n > 0)~ n--; return n; }
            loop      | 4 | static int f(int n) { return g(n); }~ static int g(int n) { do n--; while (n > 0); return n; }
            loop      | 0 | static int f(int n) { Object o = n; return switch (o) { case Integer i when i > 1 -> f(i - 1); default -> 0; }; } void g() { for (;;) {} }
            anyLoop   | 4 | static int f(int n) { return n + 1; }~ class In { void g(int[] a) { for (int x : a) {} } }
            types     | 4 | static int f(int n) { Object o = n;~ return o instanceof Integer i ? i : 0; }
            types     | 4 | static int f(int n) { Object o = n;~ return switch (o) { case String s -> 1; default -> 0; }; }
            types     | 4 | static int f(int n) { Object o = n;~ return o.getClass() == String.class ? 1 : 0; }
            types     | 0 | static int f(int n) { return switch ("" + n) { case String s when s.isEmpty() -> 1; default -> 0; }; }
            types     | 0 | static int f(int n) { return new Work().equals(n) ? 1 : 0; } public boolean equals(Object o) { return o instanceof Work; }
            recursive | 0 | static int f(int n) { return f(n, 0); } static int f(int n, int a) { return n == 0 ? a : f(n - 1, a); }
            recursive | 0 | static int f(int n) { return n == 0 ? 0 : g(n - 1); } static int g(int n) { return n == 0 ? 0 : f(n - 1); }
            recursive | 0 | static int f(int n) { return n == 0 ? 0 : Optional.of(n - 1).map(Work::f).get(); }
            recursive | 0 | static int[] known = new int[9]; static int f(int n) { return n == 0 ? 1 : known[n] > 0 ? known[n] : (known[n] = f(n - 1)); }
            recursive | 3 | static int f(int n) { if (n < 0) return f(-n); while (n > 0) n--; return n; }
            recursive | 3 | static int f(int n) { return f(n, 0); } static int f(int n, int a) { return n + a; }
            recursive | 3 | static int f(int n) { return n + 1; } static int g(int n) { return g(n); }
            viewed    | 0 | static int f(int n) { return n == 0 ? 0 : f(n - 1); }
            viewed    | 4 | ~static int f(int n) { return n < 0 ? f(0) : n; }
            comment   | 0 | /// Counts down.~ static int f(int n) { return n + 1; }
            comment   | 0 | // Décompte.~~ @Deprecated~ static int f(int n) { return n + 1; }
            comment   | 0 | @SuppressWarnings("all")~ /* Counts. */ static int f(int n) { return n + 1; }
            comment   | 4 | int x; // a counter~ static int f(int n) { return n + 1; /* inside */ }
            comment   | 5 | // TODO write it~ // return f(n - 1);~ static int f(int n) { return n + 1; }
            comment   | 7 | /**~ * @param n~ * @return~ */~ static int f(int n) { return n + 1; }
            comments  | 4 | /** Counts. */ static int f(int n) { return n + 1; }~ void helper() {}
            comments  | 0 | /** Counts. */ static int f(int n) { return n + 1; }~ Work() {} @Override public String toString() { return ""; }
            fields    | 4 | private int a;~ protected int b; static int f(int n) { return n; }
            fields    | 0 | private int a; public static final int[] ALL = {}; static int f(int n) { assert n > 0; return n; }
            parent    | 2 | static int f(int n) { return n + 1; }
            """)
    void aRuleFailsAtTheStudentsLineAndNowhereElse(String rule, int line, String members) {
        Failure failure = grade(rule, members, Language.EN);

        if (line == 0) {
            assertThat(failure).isNull();
        } else {
            assertThat(failure.outcome()).as(failure.message()).isEqualTo(Outcome.WRONG_ANSWER);
            assertThat(failure.location()).isEqualTo(new Location("Work.java", line));
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            sort     | NOT_WRITTEN       | static int f(int n) { throw new UnsupportedOperationException(); }
            sort     | NOT_WRITTEN       | static int f(int n) { return 0; }
            loop     | NOT_WRITTEN       | static int f(int n) { /* later */ return n*0; }
            anyLoop  | NOT_WRITTEN       | static int f(int n) { return n * 0; }
            fields   | NOT_WRITTEN       | static int f(int n) { return n * 0; }
            comments | NOT_WRITTEN       | static int f(int n) { return n * 0; }
            sort     | DOES_NOT_COMPILE  | static int f(int n) { return g(n); } static int g(int n) { Arrays.sort(n); return n; }
            fields   | DOES_NOT_COMPILE  | Lisst all;~ static int f(int n) { return n + 1; }
            loop     | WRONG_DECLARATION | static int g(int n) { return n + 1; }
            """)
    void noRuleHoldsOfCodeThatIsNotThere(String rule, Outcome outcome, String members) {
        assertThat(grade(rule, members, Language.EN).outcome()).isEqualTo(outcome);
    }

    @Test
    void theMessageIsInTheLanguageOfTheRun() {
        assertThat(grade("sort", "static int f(int n) { Arrays.sort(new int[n]); return n; }", Language.FR)
                        .message())
                .isEqualTo("Work.f doit se passer de Arrays.sort, et cette ligne s'en sert.");
    }

    @Test
    void aMisspeltNameIsTheAuthorsOnlyDefect() {
        assertThat(lab.index().defects())
                .singleElement()
                .satisfies(defect -> assertThat(defect.text().en())
                        .contains("tests/WorkTest.java:13", "\"Arrays.srot\" names no method"));
    }

    @Test
    void outsideTheGraderATestIsSkipped() {
        assertThatThrownBy(() -> Rules.type(RulesTest.class))
                .isInstanceOf(TestAbortedException.class)
                .hasMessageContaining("mvn test");
    }

    private static Failure grade(String rule, String members, Language language) {
        var settings = new Settings(1, language, List.of(), List.of(rule.equals("viewed") ? "f" : rule), null);
        Findings findings = grader.grade(List.of(new SourceFile("Work.java", file(members, ""))), settings, Set.of());
        assertThat(findings.checks()).hasSize(1);
        return findings.checks().values().iterator().next().failure();
    }

    private static String file(String members, String parents) {
        return "import java.util.*; import java.util.function.*;\nclass Work" + parents + " {\n"
                + members.replace('~', '\n') + "\n}\n";
    }
}
