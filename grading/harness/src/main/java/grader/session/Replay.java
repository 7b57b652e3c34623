package grader.session;

import static java.util.Objects.requireNonNull;

import grader.machine.files.SimTempDir;
import grader.rubric.CheckSpec;
import java.lang.annotation.Annotation;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Parameter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.DynamicContainer;
import org.junit.jupiter.api.DynamicTest;
import org.junit.platform.commons.support.AnnotationSupport;
import org.junit.platform.commons.support.HierarchyTraversalMode;
import org.junit.platform.commons.support.ReflectionSupport;

/**
 * Calls a test with its set-up and clean-up, without the cost of a launch of JUnit. It knows no extension, so
 * it may fail where JUnit passes: it serves to look for a suspect line, and never decides a mark.
 */
final class Replay {
    private final Method test;
    private final List<Fixture> fixtures;

    /** What one class does around a test. A nested class has those that enclose it too. */
    record Fixture(
            Class<?> type, Constructor<?> constructor, List<Field> folders, List<Method> before, List<Method> after) {
        /** @param whole whether what is done once for the class is done again: a view's class serves every student */
        static Fixture of(Class<?> type, boolean whole) {
            List<Method> methods = ReflectionSupport.findMethods(
                    type, method -> method.getAnnotations().length > 0, HierarchyTraversalMode.TOP_DOWN);
            var before = new ArrayList<Method>(whole ? annotated(methods, "BeforeAll", "BeforeClass") : List.of());
            before.addAll(annotated(methods, "BeforeEach", "Before"));
            Constructor<?> constructor = type.getDeclaredConstructors()[0];
            constructor.setAccessible(true);
            List<Field> folders = whole ? AnnotationSupport.findAnnotatedFields(type, SimTempDir.class) : List.of();
            return new Fixture(
                    type,
                    constructor,
                    folders,
                    before,
                    annotated(methods, "AfterEach", "After").reversed());
        }

        /** By simple name, as JUnit 4 may be absent. */
        private static List<Method> annotated(List<Method> methods, String jupiter, String vintage) {
            Set<String> names = Set.of(jupiter, vintage);
            List<Method> found = methods.stream()
                    .filter(method -> Arrays.stream(method.getAnnotations())
                            .map(Annotation::annotationType)
                            .anyMatch(annotation -> names.contains(annotation.getSimpleName())))
                    .toList();
            found.forEach(method -> method.setAccessible(true));
            return found;
        }
    }

    private Replay(Method test, List<Fixture> fixtures) {
        this.test = test;
        this.fixtures = fixtures;
    }

    /** @param known the fixtures read so far, which takes the new ones */
    static Optional<Replay> of(CheckSpec check, ClassLoader loader, Map<Class<?>, Fixture> known, boolean whole) {
        Function<Class<?>, Fixture> fixtureOf = type -> known.computeIfAbsent(type, _ -> Fixture.of(type, whole));
        Class<?> declaring = load(check.test().className(), loader);
        var fixtures = new ArrayList<Fixture>();
        Class<?> type = isInner(declaring) ? declaring : load(check.test().selected(), loader);
        fixtures.add(fixtureOf.apply(type));
        while (isInner(type)) {
            type = requireNonNull(type.getEnclosingClass());
            fixtures.addFirst(fixtureOf.apply(type));
        }
        List<Method> named = Arrays.stream(declaring.getDeclaredMethods())
                .filter(method -> method.getName().equals(check.test().name()) && method.getAnnotations().length > 0)
                .toList();
        named.forEach(method -> method.setAccessible(true));
        return named.size() == 1 ? Optional.of(new Replay(named.getFirst(), fixtures)) : Optional.empty();
    }

    private static Class<?> load(String name, ClassLoader loader) {
        return ReflectionSupport.tryToLoadClass(name, loader).getNonNullOrThrow(IllegalStateException::new);
    }

    private static boolean isInner(Class<?> type) {
        return !Modifier.isStatic(type.getModifiers()) && type.isMemberClass();
    }

    /** A factory is replayed whole, with all the tests that it makes. */
    boolean isFactory() {
        return test.getReturnType() != void.class;
    }

    /** Throws whatever the test does. */
    void run(Attempt attempt, CaseRecord recorded) throws Throwable {
        var instances = new ArrayList<Object>();
        for (Fixture fixture : fixtures) {
            Object instance = instances.isEmpty()
                    ? fixture.constructor().newInstance()
                    : fixture.constructor().newInstance(instances.getLast());
            instances.add(instance);
            for (Field folder : fixture.folders()) {
                ReflectionSupport.makeAccessible(folder).set(instance, FreshFiles.newFolder(folder.getType()));
            }
            for (Method before : fixture.before()) {
                call(before, instance, attempt, null);
            }
        }
        runAll(call(test, instances.getLast(), attempt, recorded));
        for (Fixture fixture : fixtures.reversed()) {
            Object instance = instances.removeLast();
            for (Method after : fixture.after()) {
                call(after, instance, attempt, null);
            }
        }
    }

    private static @Nullable Object call(Method method, Object instance, Attempt attempt, @Nullable CaseRecord recorded)
            throws ClassNotFoundException {
        Parameter[] parameters = method.getParameters();
        var arguments = new @Nullable Object[parameters.length];
        for (int i = 0; i < parameters.length; i++) {
            Class<?> type = parameters[i].getType();
            Optional<Object> provided = attempt.provide(type);
            if (provided.isPresent()) {
                arguments[i] = provided.get();
            } else if (recorded != null && !recorded.hasLost(i)) {
                arguments[i] = CaseRecord.restore(recorded.arguments().get(i), attempt.loader());
            } else if (parameters[i].isAnnotationPresent(SimTempDir.class)) {
                arguments[i] = FreshFiles.newFolder(type);
            } else {
                throw new IllegalArgumentException("Only JUnit can give " + parameters[i]);
            }
        }
        return Reflection.invoke(method, instance, arguments);
    }

    private static void runAll(@Nullable Object made) throws Throwable {
        switch (made) {
            case DynamicTest one -> one.getExecutable().execute();
            case DynamicContainer container -> runAll(container.getChildren());
            case Stream<?> stream -> runAll(stream.iterator());
            case Iterable<?> iterable -> runAll(iterable.iterator());
            case Object[] array -> runAll(List.of(array));
            case Iterator<?> iterator -> {
                while (iterator.hasNext()) {
                    runAll(iterator.next());
                }
            }
            case null, default -> {}
        }
    }
}
