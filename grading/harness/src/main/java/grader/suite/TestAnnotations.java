package grader.suite;

import grader.calls.CallGraph;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AnnotationNode;
import org.objectweb.asm.tree.MethodNode;

/** Which annotations a student's test may show to JUnit, which acts on them by reflection, outside the machine. */
final class TestAnnotations {
    private static final int MOST_REPETITIONS = 1_000;
    private static final String TEMP_DIR = "Lorg/junit/jupiter/api/io/TempDir;";

    private static final Pattern KEPT = Pattern.compile("Lorg/junit/jupiter/(api/("
            + "Test|TestFactory|RepeatedTest|(Before|After)(Each|All)|Nested|DisplayName|Disabled|Order|TestMethodOrder"
            + "|TestInstance|io/TempDir)|params/(ParameterizedTest|provider/"
            + "((Value|Csv|Enum|Method|Field)Sources?|(Null|Empty|NullAndEmpty)Source)));");

    /** They change no verdict on the machine, whose budget of steps stands for any timeout. */
    private static final Pattern DROPPED = Pattern.compile("Ljava/.*|Lorg/jspecify/.*|Lorg/junit/jupiter/api/"
            + "(Tags?|Timeout|DisplayNameGeneration|IndicativeSentencesGeneration|TestClassOrder|parallel/\\w+);");

    /** JUnit makes a parameter from a string with any constructor that takes one, such as that of a file writer. */
    private static final Pattern PARAMETER = Pattern.compile("java/lang/(Object|String|CharSequence|Number|Boolean"
            + "|Character|Byte|Short|Integer|Long|Float|Double|Class|Comparable|Iterable|Runnable|\\w*Exception)"
            + "|java/(math|time)/\\w+|java/util/(Collection|(Array|Linked)?List|(Hash|Tree|Sorted)?(Set|Map)|Queue|Deque"
            + "|Optional\\w*|Comparator|Locale|UUID|(function|stream)/\\w+)");

    private final CallGraph tests;
    private final Predicate<String> isOnTheMachine;

    /** @param isOnTheMachine whether a class is the student's or the lab's */
    TestAnnotations(CallGraph tests, Predicate<String> isOnTheMachine) {
        this.tests = tests;
        this.isOnTheMachine = isOnTheMachine;
    }

    /** JUnit calls methods by their names, so it is only given classes that inherit nothing from the JDK. */
    boolean isPlain(String className) {
        return tests.lineage(className).stream()
                .allMatch(parent ->
                        parent.equals("java/lang/Object") || tests.type(parent).isPresent());
    }

    /** Takes out those that are not kept, and names the first of them that mattered. */
    Optional<String> screen(String owner, @Nullable List<AnnotationNode> annotations) {
        if (annotations == null) {
            return Optional.empty();
        }
        annotations.removeIf(annotation -> DROPPED.matcher(annotation.desc).matches()
                || (annotation.desc.endsWith("/TestMethodOrder;") && !isSteadyOrder(annotation)));
        annotations.stream()
                .filter(annotation -> annotation.desc.equals(TEMP_DIR))
                .forEach(folder -> folder.values = null);
        List<AnnotationNode> refused = annotations.stream()
                .filter(annotation -> !isPlain(owner) || !isKept(annotation))
                .toList();
        annotations.removeAll(refused);
        return refused.stream().findFirst().map(annotation -> '@' + simpleName(Type.getType(annotation.desc)));
    }

    /** What keeps a method from being shown to JUnit at all. */
    Optional<String> screen(String owner, MethodNode method) {
        List<Optional<String>> ofParameters = Stream.ofNullable(method.visibleParameterAnnotations)
                .flatMap(Arrays::stream)
                .map(annotations -> screen(owner, annotations))
                .toList();
        Optional<String> refused = screen(owner, method.visibleAnnotations)
                .or(() -> ofParameters.stream().flatMap(Optional::stream).findFirst());
        if (refused.isPresent() || method.visibleAnnotations == null || method.visibleAnnotations.isEmpty()) {
            return refused;
        }
        Type[] parameters = Type.getArgumentTypes(method.desc);
        return IntStream.range(0, parameters.length)
                .filter(i -> !isTempDir(method, i) && !isHarmless(parameters[i]))
                .mapToObj(i -> simpleName(parameters[i]))
                .findFirst();
    }

    private boolean isKept(AnnotationNode annotation) {
        if (!KEPT.matcher(annotation.desc).matches()) {
            return tests.type(Type.getType(annotation.desc).getInternalName()).isPresent();
        }
        boolean namesMembers = annotation.desc.matches(".*/(Method|Field)Source;");
        return valuesOf(annotation).allMatch(value -> switch (value) {
            case AnnotationNode repeated -> isKept(repeated);
            case String name when namesMembers -> isOwnMember(name);
            case Integer count when annotation.desc.endsWith("/RepeatedTest;") -> count <= MOST_REPETITIONS;
            case Type type -> annotation.desc.endsWith("/TestMethodOrder;") || isHarmless(type);
            default -> true;
        });
    }

    private boolean isOwnMember(String name) {
        int mark = name.indexOf('#');
        if (mark < 0) {
            // JUnit also takes a name with a dot in it for a qualified one.
            return !name.replaceFirst("\\(.*", "").contains(".");
        }
        String owner = name.substring(0, mark).replace('.', '/');
        return tests.type(owner).isPresent() && isPlain(owner);
    }

    private boolean isHarmless(Type type) {
        Type element = type.getSort() == Type.ARRAY ? type.getElementType() : type;
        String name = element.getInternalName();
        return element.getSort() != Type.OBJECT
                || isOnTheMachine.test(name)
                || PARAMETER.matcher(name).matches()
                || (name.startsWith("org/junit/") && TestApi.hasClass(name))
                || CallGraph.jdkClass(name).filter(Class::isEnum).isPresent();
    }

    private static boolean isTempDir(MethodNode method, int parameter) {
        return Stream.ofNullable(method.visibleParameterAnnotations)
                .filter(all -> parameter < all.length)
                .flatMap(all -> Stream.ofNullable(all[parameter]))
                .flatMap(List::stream)
                .anyMatch(annotation -> annotation.desc.equals(TEMP_DIR));
    }

    private static boolean isSteadyOrder(AnnotationNode annotation) {
        return valuesOf(annotation)
                .anyMatch(order -> order.toString()
                        .matches("Lorg/junit/jupiter/api/MethodOrderer\\$(OrderAnnotation|MethodName|DisplayName);"));
    }

    /** ASM lists each name before its value. */
    private static Stream<Object> valuesOf(AnnotationNode annotation) {
        List<Object> pairs = annotation.values == null ? List.of() : annotation.values;
        return IntStream.range(0, pairs.size() / 2)
                .mapToObj(i -> pairs.get(2 * i + 1))
                .flatMap(value -> value instanceof List<?> list ? list.stream() : Stream.of(value));
    }

    private static String simpleName(Type type) {
        return type.getClassName().replaceFirst(".*[.$]", "");
    }
}
