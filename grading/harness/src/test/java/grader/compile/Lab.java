package grader.compile;

import static org.assertj.core.api.Assertions.assertThat;

import grader.results.Failure;
import grader.rubric.Rubric;
import grader.source.SourceFile;
import grader.text.Language;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** A right submission to the made-up lab on shapes, for a test to spoil and then build. */
final class Lab implements Steps {
    static final String ROOT = "src/main/java/lab/";
    static final String SHAPES = """
            package lab;

            import java.util.ArrayList;
            import java.util.List;

            /** Braces in a comment: { {. */
            public class Shapes {
                public static final int SIDES = 4;
                static final String SEPARATOR = " } ";
                static final int[] UNIT = {1, 1};

                public enum Kind { SQUARE, OBLONG }

                public static int area(int width, int height) {
                    return width * height;
                }

                static boolean isSquare(int width, int height) {
                    return width == height && SIDES == 4; // isn't it?
                }

                @SuppressWarnings({"unused"})
                public static String describe(int[] sides) {
                    List<String> words = new ArrayList<>();
                    for (int i = 0; i < 1; i++) {
                        Kind kind = isSquare(sides[0], sides[1]) ? Kind.SQUARE : Kind.OBLONG;
                        switch (kind) {
                            case SQUARE -> words.add("SQUARE {" + '"');
                            default -> words.add("OBLONG \\" " + '{');
                        }
                    }
                    words.replaceAll(word -> { return word.trim(); });
                    return words.get(0) + SEPARATOR + area(sides[0], sides[1]);
                }

                public static void main(String[] args) {
                    if (args.length > 0) { System.out.println(describe(UNIT)); }
                }
            }
            """;
    static final String GALLERY = """
            package lab;

            public class Gallery {
                public static void show(Canvas canvas) {
                    canvas.draw(Shapes.describe(new int[] {1, Shapes.SIDES}) + Canvas.Ink.RED);
                }

                public static int count() {
                    return 1;
                }
            }
            """;
    static final String BOX = """
            package lab;

            public class Box {
                private final int side;

                public Box(int side) {
                    this.side = side;
                }

                public int volume() {
                    return side * side * side;
                }

                public Box doubled() {
                    return new Box(2 * side);
                }
            }
            """;
    private static final Builder BUILDER = new Builder();

    /** The runs of javac. */
    final List<String> steps = new ArrayList<>();

    private final Map<String, String> files =
            new TreeMap<>(Map.of(ROOT + "Shapes.java", SHAPES, ROOT + "Gallery.java", GALLERY, ROOT + "Box.java", BOX));
    private Predicate<String> givenUp = key -> false;
    private List<String> exercises = List.of("shapes", "shapes-gallery", "shapes-box");

    Lab with(String path, String text) {
        files.put(path, text);
        return this;
    }

    Lab without(String... classNames) {
        Arrays.stream(classNames).forEach(name -> files.remove(ROOT + name + ".java"));
        return this;
    }

    Lab edit(String className, String old, String replacement) {
        String text = files.get(ROOT + className + ".java");
        assertThat(text).containsOnlyOnce(old);
        return with(ROOT + className + ".java", text.replace(old, replacement));
    }

    Lab only(String exercise) {
        exercises = List.of(exercise);
        return this;
    }

    Lab givingUp(Predicate<String> keys) {
        givenUp = keys;
        return this;
    }

    Build build() {
        return build(Language.EN);
    }

    Build build(Language language) {
        List<SourceFile> sources = files.entrySet().stream()
                .map(file -> new SourceFile(file.getKey(), file.getValue()))
                .toList();
        return grader.session.RubricBlueprint.build(
                BUILDER, sources, Rubric.load().only(exercises), language, this);
    }

    @Override
    public <T> Optional<T> run(String key, Supplier<T> work) {
        if (key.startsWith("compile")) {
            steps.add(key);
        }
        try {
            return givenUp.test(key) ? Optional.empty() : Optional.of(work.get());
        } catch (StackOverflowError e) {
            return Optional.empty();
        }
    }

    /** The exercises that are lost, the questions that are unusable, and the compilation points that are missed. */
    static Set<String> losses(Build build) {
        var losses = new TreeSet<>(build.lost().keySet());
        losses.addAll(build.unusable().keySet());
        build.files().forEach((id, file) -> {
            if (file.failure() != null && !build.lost().containsKey(id)) {
                losses.add(id + "/compilation");
            }
        });
        return losses;
    }

    static Failure compilation(Build build, String exercise) {
        return build.files().get(exercise).failure();
    }

    static int lineOf(String text, String part) {
        return (int) text.substring(0, text.indexOf(part) + 1).lines().count();
    }

    /** What a static method returns, or else throws. */
    static Object call(Program program, String className, String name, Object... arguments) throws Exception {
        ClassLoader loader = new ClassLoader(Lab.class.getClassLoader()) {
            @Override
            protected Class<?> findClass(String binaryName) throws ClassNotFoundException {
                byte[] bytes = program.classes().get(binaryName.replace('.', '/'));
                return bytes == null ? super.findClass(binaryName) : defineClass(binaryName, bytes, 0, bytes.length);
            }
        };
        Method method = Arrays.stream(loader.loadClass("lab." + className).getDeclaredMethods())
                .filter(candidate -> candidate.getName().equals(name))
                .findFirst()
                .orElseThrow();
        method.setAccessible(true);
        try {
            return method.invoke(null, arguments);
        } catch (InvocationTargetException e) {
            return e.getCause();
        }
    }
}
