package grader.compile;

import static org.assertj.core.api.Assertions.assertThat;

import grader.results.Failure;
import grader.results.Outcome;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Errors in code with classes cost the tests that reach them, and draw no error from the code around. */
class BrokenClassTest {
    private static final String EVERY_CAT = "cheap cry name same shown";

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Cat    | super(name, 4);          | ''                        | Cat.java:6     | CATS   | must call super(...)
            Cat    | lives = 9;               | lives = 9                 | Cat.java:8     | CATS   | the sign ";"
            Cat    | lives = 9;               | lives = nine;             | Cat.java:8     | CATS   | nine is unknown
            Cat    | lives = 9;               | ''                        | Cat.java:9     | CATS   | every final field
            Cat    | Cat(String name)         | Cat(Strng name)           | Cat.java:6     | CATS   | Strng is unknown
            Cat    | Cat(String name)         | Cat(String name           | Cat.java:6     | CATS   | does not compile
            Animal | this.name = name;        | this.name = 1;            | Animal.java:7  | CATS   | type
            Cat    | @Override~    public int price() { return lives; } | '' | Cat.java:3 | cheap  | abstract method price()
            Cat    | public int price()       | int price()               | Cat.java:15    | cheap  | public is probably missing
            Cat    | public String cry()      | public int cry()          | Cat.java:3 Cat.java:11 Cat.java:12 | cry | does not compile
            Cat    | public String toString() | public String toString(   | Cat.java:18    | shown  | does not compile
            Cat    | public Cat(              | @Override void purr() {} public Cat( | Cat.java:6 |  |
            Cat    | implements Tame          | implements Tame, Serializabel | Cat.java:3 |        |
            Cat    | extends Animal           | extend Animal             | Cat.java:3     |        |
            Cat    | public class             | pubic class               | Cat.java:3     |        |
            Cat    | public class             | public clas               | Cat.java:3     |        |
            Cat    | package zoo;             | packages zoo;             | Cat.java:1     |        |
            Stack  | util.ArrayList;          | util.;                    | Stack.java:3   | all empty | does not compile
            Animal | Animal(String name,      | AnimalString name,        | Animal.java:6  | CATS   | does not compile
            Tame   | price() < 10;            | price() < ;               | Tame.java:6    | cheap tame | incomplete
            Stack  | items.add(item);         | items.add(1);             | Stack.java:10  | all    | type
            Stack  | ArrayList<T> items       | ArrayList<U> items        | Stack.java:8   | all empty | U is unknown
            Meal   | return 1;                | return one;               | Meal.java:6    |        |
            Meal   | return 2;                | return 2                  | Meal.java:5    | energy | the sign ";"
            Meal   | FISH { int energy() { return 2; } } | FISH           | Meal.java:5    | energy | does not compile
            Meal   | grams < 0                | gram < 0                  | Meal.java:12   | energy | gram is unknown
            """)
    void costsTheTestsThatReachIt(String type, String old, String written, String errors, String lost, String why)
            throws Exception {
        var zoo = new Zoo().edit(type, old.replace('~', '\n'), written);
        Map<String, Failure> failures = zoo.failures();

        assertThat(zoo.errors()).containsExactly(errors.split(" "));
        assertThat(String.join(" ", failures.keySet())).isEqualTo(lost == null ? "" : lost.replace("CATS", EVERY_CAT));
        assertThat(failures.values()).allSatisfy(failure -> {
            assertThat(failure.outcome()).isEqualTo(Outcome.DOES_NOT_COMPILE);
            assertThat(failure.message()).contains(why);
            assertThat(errors)
                    .contains(
                            failure.location().file() + ":" + failure.location().line());
        });
    }

    @Test
    void anUnknownSuperclassIsTheCauseOfWhatItNoLongerGives() throws Exception {
        var zoo = new Zoo().with("Cat.java", """
                        package zoo;
                        public class Cat extends Animl implements Tame {
                            public Cat(String name) {}
                            public String cry() { return "meow"; }
                            public int price() { return 1; }
                        }
                        """);

        assertThat(zoo.errors()).containsExactly("Cat.java:2");
        assertThat(zoo.failures()).containsKeys("structure", "name").doesNotContainKeys("cry", "cheap");
        assertThat(zoo.failures().get("name").location().line()).isEqualTo(2);
    }

    @Test
    void aSubclassWithoutAConstructorStillHasItsPlace() throws Exception {
        var zoo = new Zoo().with("Cat.java", """
                package zoo;
                public class Cat extends Animal implements Tame {
                    public String cry() { return "meow"; }
                    public int price() { return 1; }
                }
                """);

        assertThat(zoo.errors()).containsExactly("Cat.java:2");
        assertThat(String.join(" ", zoo.failures().keySet())).isEqualTo(EVERY_CAT);
    }

    @Test
    void neitherVersionOfAMethodThatIsDeclaredTwiceRuns() throws Exception {
        var zoo = new Zoo().edit("Stack", "public List<T> all", "public int size() { return 0; } public List<T> all");

        assertThat(zoo.failures()).containsOnlyKeys("empty");
    }

    @Test
    void anInheritedMemberIsNotMissing() throws Exception {
        var zoo = new Zoo()
                .edit("Cat", "extends Animal", "extends Feline")
                .edit("Cat", "@Override\n    public String cry() { return \"meow\"; }", "")
                .with("Feline.java", """
                        package zoo;
                        abstract class Feline extends Animal {
                            Feline(String name, int legs) { super(name, legs); }
                            public String cry() { return "meow"; }
                        }
                        """);

        assertThat(zoo.build().unusable()).isEmpty();
        assertThat(zoo.failures()).containsOnlyKeys("structure");
    }

    @Test
    void annotationsFromAnIdeCostNoTest() throws Exception {
        var zoo = new Zoo()
                .edit("Stack", "import java.util.List;", "import java.util.List; import org.jetbrains.annotations.*;")
                .edit(
                        "Stack",
                        "public void push(T item) {",
                        "@Contract(pure = true) public void push(@NotNull T item) { @Nullable Object o;")
                .edit("Stack", "public List<T> all", "public @org.jetbrains.annotations.NotNull List<@NotNull T> all");

        assertThat(zoo.failures()).isEmpty();
    }
}
