package grader.compile;

import static org.assertj.core.api.Assertions.assertThat;

import grader.results.Failure;
import grader.results.Location;
import grader.results.Outcome;
import grader.source.Blueprint;
import grader.text.Language;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** A right submission to a made-up lab on classes, with plain tests, for a test to spoil and then grade. */
final class Zoo implements Steps {
    private static final Map<String, String> RIGHT = Map.of(
            "Animal.java", """
            package zoo;

            public abstract class Animal {
                private final String name;

                protected Animal(String name, int legs) {
                    this.name = name;
                }

                public String name() { return name; }

                public abstract String cry();

                @Override
                public boolean equals(Object other) { return other instanceof Animal a && name.equals(a.name); }

                @Override
                public String toString() { return name; }
            }
            """,
            "Cat.java", """
            package zoo;

            public class Cat extends Animal implements Tame {
                private final int lives;

                public Cat(String name) {
                    super(name, 4);
                    lives = 9;
                }

                @Override
                public String cry() { return "meow"; }

                @Override
                public int price() { return lives; }

                @Override
                public String toString() { return super.toString() + " the cat"; }
            }
            """,
            "Tame.java", """
            package zoo;

            public interface Tame {
                int price();

                default boolean isCheap() { return price() < 10; }
            }
            """,
            "Stack.java", """
            package zoo;

            import java.util.ArrayList;
            import java.util.List;

            public class Stack<T> {
                public static final int ROOM = 2;
                private final ArrayList<T> items = new ArrayList<>();

                public void push(T item) { items.add(item); }

                public int size() { return items.size(); }

                public List<T> all() { return items; }

                public static String kind(long size) { return "long"; }
            }
            """,
            "Meal.java", """
            package zoo;

            public record Meal(Food food, int grams) {
                public enum Food {
                    FISH { int energy() { return 2; } },
                    HAY { int energy() { return 1; } };

                    abstract int energy();
                }

                public Meal {
                    if (grams < 0) { throw new IllegalArgumentException(); }
                }

                public int energy() { return food.energy() * grams; }
            }
            """);
    private static final Map<String, String> TESTS = Map.of("tests/ZooTest.java", """
            package zoo;

            import static org.junit.jupiter.api.Assertions.*;
            import static zoo.Stack.*;

            import java.util.*;
            import java.util.stream.Stream;
            import org.junit.jupiter.api.*;

            class ZooTest {
                private final Stack<String> stack = new Stack<>();

                static Stream<Cat> cats() { return Stream.of(new Cat("Tom")); }

                @Test void structure() { assertEquals(Animal.class, Cat.class.getSuperclass()); }
                @Test void name() { assertEquals("Tom", new Cat("Tom").name()); }
                @Test void cry() { assertEquals("meow", cats().findFirst().get().cry()); }
                @Test void cheap() { assertTrue(new Cat("Tom").isCheap()); }
                @Test void shown() { assertEquals("Tom the cat", new Cat("Tom").toString()); }
                @Test void same() { assertTrue(new Cat("Tom").equals(new Cat("Tom"))); }
                @Test void tame() { assertFalse(new Tame() { @Override public int price() { return 10; } }.isCheap()); }
                @Test void empty() { assertTrue(new Stack<String>().size() == 0); }
                @Test void room() { assertEquals(2, ROOM); }
                @Test void kind() { assertEquals("long", Stack.kind(1)); }
                @Test void energy() { assertEquals(6, new Meal(Meal.Food.FISH, 3).energy()); }
                @Test void food() { assertEquals("HAY", Meal.Food.HAY.name()); }

                @Test
                void all() {
                    stack.push("a");
                    assertEquals(List.of("a"), stack.all());
                }

                @Test
                @Timeout(Stack.ROOM)
                void annotated() {}
            }
            """);
    private static final Map<String, byte[]> CLASSES = Reference.compile(RIGHT, Map.of(), List.of());
    private static final Blueprint BLUEPRINT = Blueprint.of(
            Reference.declarations(CLASSES, _ -> true),
            Map.of("ZooTest", List.of("zoo/Cat", "zoo/Animal", "zoo/Tame", "zoo/Stack", "zoo/Meal")),
            Map.of(),
            List.of(),
            List.of());
    private static final List<Path> JUNIT = Stream.of(
                    System.getProperty("java.class.path").split(java.io.File.pathSeparator))
            .filter(entry -> entry.matches(".*(junit|opentest4j|apiguardian|jspecify)[^/\\\\]*\\.jar"))
            .map(Path::of)
            .toList();
    private static final TestLinker LINKER = new TestLinker(
            BLUEPRINT, new CompiledTests(Reference.sources(TESTS), Reference.compile(TESTS, CLASSES, JUNIT), JUNIT));
    private static final Builder BUILDER = new Builder();

    /** The runs of javac on the tests. */
    final List<String> links = new ArrayList<>();

    private final Map<String, String> files = new HashMap<>(RIGHT);

    Zoo with(String path, String text) {
        files.put(path, text);
        return this;
    }

    Zoo without(String className) {
        files.remove(className + ".java");
        return this;
    }

    Zoo edit(String className, String old, String replacement) {
        assertThat(files.get(className + ".java")).containsOnlyOnce(old);
        return with(className + ".java", files.get(className + ".java").replace(old, replacement.replace('~', '\n')));
    }

    Build build() {
        return BUILDER.build(Reference.sources(files), BLUEPRINT, List.of(), Language.EN, this);
    }

    /** Why each test fails, by its name. */
    Map<String, Failure> failures() throws Exception {
        Build build = build();
        Program program = build.programs().get("ZooTest");
        LinkedTests tests = LINKER.link(build, program, Language.EN, this);
        var classes = new HashMap<>(program.classes());
        classes.putAll(tests.classes());
        var failures = new TreeMap<String, Failure>();
        tests.removed().forEach((key, why) -> failures.put(key.replace("zoo/ZooTest#", ""), why));
        Class<?> type = Lab.loaderOf(classes).loadClass("zoo.ZooTest");
        var constructor = type.getDeclaredConstructor();
        constructor.setAccessible(true);
        for (Method test : type.getDeclaredMethods()) {
            try {
                if (test.isAnnotationPresent(Test.class) && test.trySetAccessible()) {
                    test.invoke(constructor.newInstance());
                }
            } catch (InvocationTargetException e) {
                failures.put(test.getName(), explain(e.getCause(), program, tests));
            }
        }
        return failures;
    }

    /** As {@code File.java:line}. */
    List<String> errors() {
        return build().files().values().stream()
                .flatMap(file -> file.messages().stream())
                .map(message ->
                        message.location().file() + ":" + message.location().line())
                .toList();
    }

    private static Failure explain(Throwable thrown, Program program, LinkedTests tests) {
        if (thrown.getClass() == Repair.BROKEN_BODY) {
            StackTraceElement top = thrown.getStackTrace()[0];
            Failure why = program.brokenBodies()
                    .getOrDefault(
                            new Location(top.getFileName(), top.getLineNumber()),
                            tests.brokenBodies().get(new Location("tests/" + top.getFileName(), top.getLineNumber())));
            assertThat(why).as(Arrays.toString(thrown.getStackTrace())).isNotNull();
            return why;
        }
        return Failure.of(
                thrown instanceof AssertionError ? Outcome.WRONG_ANSWER : Outcome.EXCEPTION, thrown.toString());
    }

    @Override
    public <T> Optional<T> run(String key, Supplier<T> work) {
        if (key.startsWith("link")) {
            links.add(key);
        }
        return Optional.of(work.get());
    }
}
