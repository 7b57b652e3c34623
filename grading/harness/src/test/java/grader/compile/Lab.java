package grader.compile;

import static org.assertj.core.api.Assertions.assertThat;

import grader.results.Failure;
import grader.source.Blueprint;
import grader.source.SourceFile;
import grader.text.Language;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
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
    static final String CANVAS =
            "package lab; public interface Canvas { enum Ink { BLACK, RED } void draw(String shape); }";
    static final String TO_WRITE = "throw new UnsupportedOperationException(\"To write\");";
    static final String GALLERY_SKELETON =
            GALLERY.replace("return 1;", "return 0;").replaceAll("canvas\\.draw.*", TO_WRITE);
    private static final Map<String, String> EXERCISES =
            Map.of("lab/Shapes", "shapes", "lab/Gallery", "shapes-gallery", "lab/Box", "shapes-box");
    private static final Map<String, byte[]> GIVEN =
            Reference.compile(Map.of("Canvas.java", CANVAS), Map.of(), List.of());
    private static final Blueprint BLUEPRINT = blueprint();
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
        return BUILDER.build(Reference.sources(files), BLUEPRINT, exercises, language, this);
    }

    private static Blueprint blueprint() {
        var classes = new LinkedHashMap<String, List<String>>();
        classes.put("shapes", List.of("lab/Shapes"));
        classes.put("shapes-gallery", List.of("lab/Gallery", "lab/Shapes"));
        classes.put("shapes-box", List.of("lab/Box"));
        Map<String, byte[]> declarations = Reference.declarations(
                Reference.compile(
                        Map.of("Shapes.java", SHAPES, "Gallery.java", GALLERY, "Box.java", BOX), GIVEN, List.of()),
                member -> !member.matches(".*#(UNIT|SEPARATOR)|lab/(Shapes|Gallery)#<init>"));
        return Blueprint.of(
                declarations,
                classes,
                GIVEN,
                List.of(),
                List.of(new SourceFile("Gallery.java", GALLERY_SKELETON), new SourceFile("Canvas.java", CANVAS)));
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
        var losses = new TreeSet<String>();
        build.lost().keySet().forEach(type -> losses.add(EXERCISES.get(type)));
        build.unusable().keySet().stream()
                .map(member -> member.split("#"))
                .filter(member -> EXERCISES.containsKey(member[0]) && !member[1].equals("SIDES"))
                .forEach(member -> losses.add(EXERCISES.get(member[0]) + "/" + member[1]));
        build.files().forEach((type, file) -> {
            if (file.failure() != null && !build.lost().containsKey(type)) {
                losses.add(EXERCISES.get(type) + "/compilation");
            }
        });
        return losses;
    }

    static Failure compilation(Build build, String className) {
        return build.files().get(className).failure();
    }

    static ClassLoader loaderOf(Map<String, byte[]> classes) {
        return new ClassLoader(Lab.class.getClassLoader()) {
            @Override
            protected Class<?> loadClass(String binaryName, boolean resolve) throws ClassNotFoundException {
                String name = binaryName.replace('.', '/');
                byte[] bytes = classes.getOrDefault(name, GIVEN.get(name));
                Class<?> loaded = findLoadedClass(binaryName);
                return bytes == null || loaded != null
                        ? super.loadClass(binaryName, resolve)
                        : defineClass(binaryName, bytes, 0, bytes.length);
            }
        };
    }

    static int lineOf(String text, String part) {
        return (int) text.substring(0, text.indexOf(part) + 1).lines().count();
    }

    /** What a static method returns, or else throws. */
    static Object call(Program program, String className, String name, Object... arguments) throws Exception {
        ClassLoader loader = loaderOf(program.classes());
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
