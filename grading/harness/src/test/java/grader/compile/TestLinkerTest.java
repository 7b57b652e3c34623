package grader.compile;

import static org.assertj.core.api.Assertions.assertThat;

import grader.results.Failure;
import grader.results.Location;
import grader.results.Outcome;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TestLinkerTest {
    @Test
    void workThatIsDeclaredAsAskedNeedsNoJavac() throws Exception {
        var zoo = new Zoo()
                .edit(
                        "Stack",
                        "public int size()",
                        "private int size(int of) { return of; } public static void help() {} public int size()")
                .edit("Stack", "return \"long\";", "return new Assertions().word;")
                .with("Assertions.java", "package zoo; class Assertions { String word = \"long\"; }");

        assertThat(zoo.failures()).isEmpty();
        assertThat(zoo.links).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Stack | public List<T> all | ArrayList<T> all
            Stack | public int size    | public Integer size
            Stack | public static final int ROOM | public static final short ROOM
            Stack | class Stack<T>     | class Stack<T> extends java.util.Observable
            """)
    void otherDeclarationsGetTheVerdictsOfPlainJavac(String type, String old, String replacement) throws Exception {
        var zoo = new Zoo().edit(type, old, replacement);

        assertThat(zoo.failures()).isEmpty();
        assertThat(zoo.links).hasSize(1);
    }

    @Test
    void aConstantAndAnOverloadAreTheStudents() throws Exception {
        Map<String, Failure> failures = new Zoo()
                .edit("Stack", "ROOM = 2;", "ROOM = 3; public static String kind(int size) { return \"int\"; }")
                .edit("Cat", "private final", "public boolean equals(Cat other) { return false; } private final")
                .failures();

        assertThat(failures).containsOnlyKeys("room", "kind", "same");
        assertThat(failures.values()).extracting(Failure::outcome).containsOnly(Outcome.WRONG_ANSWER);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Stack  | public int size()        | public int sise()                  | empty | int size()
            Stack  | public int size()        | private int size()                 | empty | public int size()
            Stack  | public int size()        | public int size() throws Exception | empty | public int size()
            Stack  | public int size()        | public int size(int of)            | empty | int size()
            Stack  | public static String kind(long size) | public String kind(long size) | kind | static String kind(long size)
            Stack  | public void push(T item) | public void push(T item, int at)   | all   | void push(T item)
            Animal | public String name()     | public String getName()            | name  |
            """)
    void aWrongDeclarationCostsTheTestsThatUseIt(String type, String old, String written, String test, String expected)
            throws Exception {
        Map<String, Failure> failures = new Zoo().edit(type, old, written).failures();

        assertThat(failures).containsOnlyKeys(test);
        Failure failure = failures.get(test);
        assertThat(failure.outcome()).isEqualTo(Outcome.WRONG_DECLARATION);
        assertThat(failure.expected()).isEqualTo(expected == null ? "String name()" : expected);
        assertThat(failure.actual()).isEqualTo(expected == null ? null : written);
    }

    @Test
    void aClassThatIsNotGenericIsShownAgainstItsHeader() throws Exception {
        Map<String, Failure> failures = new Zoo()
                .edit("Stack", "class Stack<T> {", "class Stack { interface T {}")
                .failures();

        assertThat(failures).containsOnlyKeys("empty", "all");
        assertThat(failures.values()).allSatisfy(failure -> {
            assertThat(failure.expected()).isEqualTo("class Stack<T>");
            assertThat(failure.actual()).isEqualTo("public class Stack");
            assertThat(failure.location()).isEqualTo(new Location("Stack.java", 6));
        });
    }

    @Test
    void aMissingClassIsNeitherItsShellNorTheJdksNamesake() throws Exception {
        Map<String, Failure> noStack = new Zoo()
                .without("Stack")
                .edit("Meal", "package zoo;", "package zoo; import java.util.*;")
                .edit("Meal", "* grams;", "* new Stack<Integer>().push(grams);")
                .failures();
        Map<String, Failure> noAnimal = new Zoo().without("Animal").failures();

        assertThat(noStack).containsOnlyKeys("all", "annotated", "empty", "kind", "room");
        assertThat(noStack.values())
                .allSatisfy(failure -> assertThat(failure.message()).contains("Stack.java"));
        assertThat(noAnimal.get("structure").message()).contains("Animal.java");
        assertThat(noAnimal).containsOnlyKeys("structure", "name", "cry", "cheap", "shown", "same");
    }

    @Test
    void aHelperThatNamesAMissingClassFailsItsCallers() throws Exception {
        Map<String, Failure> failures = new Zoo().without("Cat").failures();

        assertThat(failures).containsOnlyKeys("structure", "name", "cry", "cheap", "shown", "same");
        assertThat(failures.values()).extracting(Failure::outcome).containsOnly(Outcome.MISSING_FILE);
    }

    @Test
    void aConstantThatWeSuppliedEarnsNothing() throws Exception {
        Map<String, Failure> failures =
                new Zoo().edit("Stack", "ROOM = 2", "ROOM = two").failures();

        assertThat(failures).containsOnlyKeys("room", "annotated");
        assertThat(failures.values()).extracting(Failure::location).containsOnly(new Location("Stack.java", 7));
    }

    @Test
    void namesakesOfJUnitAndOfTheJdkChangeNoTest() throws Exception {
        Map<String, Failure> failures = new Zoo()
                .with(
                        "List.java",
                        "package zoo; class List<T> extends java.util.ArrayList<T> { static Object of(Object o) { return null; } }")
                .with("Test.java", "package zoo; @interface Test {}")
                .edit("Stack", "import java.util.List;", "")
                .edit("Stack", "ArrayList<T> items = new ArrayList<>()", "List<T> items = new List<>()")
                .edit(
                        "Stack",
                        "return \"long\"; }",
                        "return \"wrong\"; } public static void assertEquals(String a, String b) {} public static Test test;")
                .failures();

        assertThat(failures).containsOnlyKeys("kind");
        assertThat(failures.get("kind").outcome()).isEqualTo(Outcome.WRONG_ANSWER);
    }

    @Test
    void submissionsThatAreDeclaredAlikeShareTheTestsButNotTheirWords() throws Exception {
        var first = new Zoo().edit("Meal", "public int energy()", "public int enrgy()");
        var second = new Zoo().edit("Meal", "public int energy()", "~~int Energy()");

        assertThat(first.failures().get("energy").actual()).isEqualTo("public int enrgy()");
        Failure failure = second.failures().get("energy");

        assertThat(second.links).isEmpty();
        assertThat(failure.actual()).isEqualTo("int Energy()");
        assertThat(failure.location()).isEqualTo(new Location("Meal.java", 17));
    }
}
