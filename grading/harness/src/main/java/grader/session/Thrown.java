package grader.session;

import static java.util.Objects.requireNonNull;

import grader.api.Rejection;
import grader.lab.ClassLinks;
import grader.machine.Machine;
import grader.machine.Place;
import grader.machine.Screen;
import grader.machine.Stop;
import grader.rewrite.Image;
import grader.text.Visible;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.UndeclaredThrowableException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.opentest4j.AssertionFailedError;
import org.opentest4j.MultipleFailuresError;
import org.opentest4j.TestAbortedException;
import org.opentest4j.ValueWrapper;

/** An exception or a failed assertion as plain data. It is made on the meter: an exception's methods may be the student's. */
final class Thrown extends Error {
    private static final int MAX_TEXT = 100_000;
    private static final int MAX_CAUSES = 8;

    /** Where the JVM's own messages would name the machine, or a class loader's address. */
    private static final Pattern INTERNALS = Pattern.compile(
            "grader\\.machine\\.\\w+\\.(Sim|Steady)?|Shims(?=\\.)| \\([^()]* (is|are) in [^()]*loader[^()]*\\)");

    /** AssertJ writes stack traces into some of its messages. */
    private static final Pattern FRAMES =
            Pattern.compile("\\R\\h*(at \\S+\\(.*\\)|\\.\\.\\.\\(?\\h*\\d+ (more|remaining).*)");

    enum Kind {
        EXCEPTION,
        ASSERTION,
        /** An assumption of the test did not hold. */
        ABORTED
    }

    /** The two values of an assertion on equality, with their classes. */
    record Values(String expected, String actual, String expectedType, String actualType) {}

    private final Kind kind;
    private final List<String> lineage = new ArrayList<>();
    private final List<Place> stack;
    private final List<StackTraceElement> testFrames;
    private final boolean ownThrow;
    private @Nullable String text;
    private @Nullable Values values;
    private @Nullable Thrown origin;

    private Thrown(Throwable thrown, int depth) {
        super(null, null, false, false);
        for (Class<?> type = thrown.getClass(); type != null; type = type.getSuperclass()) {
            lineage.add(type.getName());
        }
        StackTraceElement[] trace = new StackTraceElement[0];
        try {
            if (thrown instanceof VirtualMachineError || thrown instanceof NoClassDefFoundError) {
                Machine.current().meter().noteIfUnfit(thrown);
            }
            text = plain(thrown.getMessage());
            Throwable cause = thrown.getCause();
            trace = requireNonNull(thrown.getStackTrace());
            values = valuesOf(thrown);
            origin = cause == null || depth == MAX_CAUSES ? null : new Thrown(unwrapped(cause), depth + 1);
        } catch (RuntimeException | StackOverflowError | LinkageError _) {
            // The student's exception throws when it is asked about itself: its name is all that we can say.
        }
        trace = Arrays.stream(trace).filter(Objects::nonNull).toArray(StackTraceElement[]::new);
        stack = Place.in(trace);
        testFrames = Arrays.stream(trace)
                .filter(frame -> "lab".equals(frame.getClassLoaderName()))
                .toList();
        ownThrow = trace.length > 0 && Place.isStudents(trace[0]);
        kind = is(TestAbortedException.class) || lineage.contains("org.junit.internal.AssumptionViolatedException")
                ? Kind.ABORTED
                : thrown instanceof AssertionError ? Kind.ASSERTION : Kind.EXCEPTION;
    }

    /** Ours, and so never a verdict. */
    private static final class InternalFault extends Error {
        InternalFault(String message, Throwable cause) {
            super(message, cause);
        }
    }

    /** What to stop a run with. An error of the JVM stays what it is, and so does one of ours. */
    static Error asData(Throwable thrown, Image image) {
        Throwable inner = unwrapped(thrown);
        if (inner instanceof VirtualMachineError
                || inner instanceof Stop
                || inner instanceof Thrown
                || inner instanceof Rejection) {
            return (Error) inner;
        }
        if (isBadRewrite(inner, image)) {
            return new InternalFault("The rewritten program does not link: " + inner, inner);
        }
        try {
            return new Thrown(inner, 0);
        } catch (Error stop) {
            return stop instanceof Stop || stop instanceof VirtualMachineError
                    ? stop
                    : new Thrown(new Error(inner.getClass().getSimpleName()), MAX_CAUSES);
        }
    }

    static List<Place> stackOf(Error end) {
        return end instanceof Stop stop ? stop.stack() : end instanceof Thrown thrown ? thrown.stack : List.of();
    }

    static boolean isInInitialiser(List<Place> stack) {
        return stack.stream().anyMatch(place -> place.method().equals("<clinit>"));
    }

    Kind kind() {
        return kind;
    }

    boolean is(Class<? extends Throwable> type) {
        return lineage.contains(type.getName());
    }

    String simpleName() {
        return ClassLinks.simpleName(lineage.getFirst().replace('.', '/'));
    }

    /** The simple names of its class and of those that it extends, the nearest first. */
    Stream<String> simpleNames() {
        return lineage.stream().map(name -> name.substring(name.lastIndexOf('.') + 1));
    }

    @Nullable
    String text() {
        return text;
    }

    @Nullable
    Values values() {
        return values;
    }

    /** Itself, then its causes. */
    Stream<Thrown> chain() {
        return Stream.iterate(this, Objects::nonNull, thrown -> thrown.origin);
    }

    /** The frames of the student's classes and of the tests that are loaded with them, innermost first. */
    List<Place> stack() {
        return stack;
    }

    /** The frames of the tests that go through views. */
    List<StackTraceElement> testFrames() {
        return testFrames;
    }

    /** Whether it comes from a {@code throw} in the program or its tests, rather than from inside a library. */
    boolean isOwnThrow() {
        return ownThrow;
    }

    /** Only wrappers that are not the student's are opened, as their methods are safe to call. */
    private static Throwable unwrapped(Throwable thrown) {
        Class<?> type = thrown.getClass();
        Throwable inner = null;
        if (type == ExceptionInInitializerError.class
                || type == InvocationTargetException.class
                || type == UndeclaredThrowableException.class
                || type.getName().startsWith("org.junit.") && thrown instanceof RuntimeException) {
            inner = thrown.getCause();
        } else if (thrown instanceof MultipleFailuresError several && several.hasFailures()) {
            inner = several.getFailures().getFirst();
        }
        return inner == null ? thrown : unwrapped(inner);
    }

    private static boolean isBadRewrite(Throwable thrown, Image image) {
        return (thrown instanceof VerifyError
                        || thrown instanceof ClassFormatError
                        || thrown instanceof IncompatibleClassChangeError
                        || thrown instanceof BootstrapMethodError)
                && thrown.getClass().getClassLoader() == null
                && !image.constructs(thrown.getClass());
    }

    private static @Nullable Values valuesOf(Throwable thrown) {
        if (thrown instanceof AssertionFailedError failed && failed.isExpectedDefined() && failed.isActualDefined()) {
            ValueWrapper expected = failed.getExpected();
            ValueWrapper actual = failed.getActual();
            return new Values(shown(expected), shown(actual), typeOf(expected), typeOf(actual));
        }
        return null;
    }

    private static String shown(ValueWrapper value) {
        return String.valueOf(plain(value.getStringRepresentation()));
    }

    /** Collections of one kind are equal whatever their classes, which would only mislead. */
    private static String typeOf(ValueWrapper value) {
        for (Class<?> kind : List.of(List.class, Set.class, Map.class)) {
            if (value.getType() != null && kind.isAssignableFrom(value.getType())) {
                return kind.getSimpleName();
            }
        }
        return value.getType() == null
                ? "null"
                : String.valueOf(plain(value.getType().getSimpleName()));
    }

    private static @Nullable String plain(@Nullable String text) {
        return text == null
                ? null
                : INTERNALS
                        .matcher(Screen.withoutAddresses(
                                FRAMES.matcher(Visible.cut(text, MAX_TEXT)).replaceAll("")))
                        .replaceAll("");
    }
}
