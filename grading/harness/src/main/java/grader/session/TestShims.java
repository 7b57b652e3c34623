package grader.session;

import grader.machine.Machine;
import grader.machine.threads.SimThread;
import grader.results.Outcome;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.time.Duration;
import java.util.Arrays;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.api.function.ThrowingSupplier;
import org.objectweb.asm.Type;

/** What {@link TestAdapter} makes tests call. It is public for their sake only. */
public final class TestShims {
    private static final Pattern ADDED = Pattern.compile("\\$jacoco.*|reference\\$\\d+|\\w+\\$");

    private TestShims() {}

    public static void assertTimeout(Duration timeout, Executable code) {
        assertTimeout(timeout, () -> {
            code.execute();
            return timeout;
        });
    }

    public static void assertTimeout(Duration timeout, Executable code, @Nullable String message) {
        assertTimeout(timeout, code);
    }

    public static void assertTimeout(Duration timeout, Executable code, Supplier<String> message) {
        assertTimeout(timeout, code);
    }

    public static <T> T assertTimeout(Duration timeout, ThrowingSupplier<T> code) {
        Timing timing = Timing.start(timeout);
        T result;
        try {
            result = code.get();
        } catch (Throwable thrown) {
            throw Reflection.unchecked(thrown);
        }
        if (timing.isOver()) {
            throw Machine.current().meter().halt(Outcome.OUT_OF_STEPS, Timing.DETAIL);
        }
        return result;
    }

    public static <T> T assertTimeout(Duration timeout, ThrowingSupplier<T> code, @Nullable String message) {
        return assertTimeout(timeout, code);
    }

    public static <T> T assertTimeout(Duration timeout, ThrowingSupplier<T> code, Supplier<String> message) {
        return assertTimeout(timeout, code);
    }

    /** The student's clock moves on. The test itself only waits if it may have threads of its own to wait for. */
    public static void sleep(long millis, boolean hasThreads) throws InterruptedException {
        SimThread.sleep(millis);
        if (hasThreads) {
            Thread.sleep(millis);
        }
    }

    public static void sleep(long millis, int nanos, boolean hasThreads) throws InterruptedException {
        sleep(millis, hasThreads);
    }

    public static void sleep(Duration duration, boolean hasThreads) throws InterruptedException {
        sleep(Math.max(0, duration.toMillis()), hasThreads);
    }

    public static Field[] asWritten(Field[] fields) {
        return Arrays.stream(fields).filter(field -> !isAdded(field, "")).toArray(Field[]::new);
    }

    public static Method[] asWritten(Method[] methods) {
        return Arrays.stream(methods)
                .filter(method -> !isAdded(method, Type.getMethodDescriptor(method)))
                .toArray(Method[]::new);
    }

    public static Method asWritten(Method method) throws NoSuchMethodException {
        if (isAdded(method, Type.getMethodDescriptor(method))) {
            throw new NoSuchMethodException(method.getDeclaringClass().getName() + '.' + method.getName());
        }
        return method;
    }

    /** A shell that stands for a class which the student lacks is no class to a test. */
    public static Class<?> asWritten(Class<?> type) throws ClassNotFoundException {
        if (Launch.current().filter(launch -> launch.isShell(type)).isPresent()) {
            throw new ClassNotFoundException(type.getName());
        }
        return type;
    }

    /** By coverage, by the rewriter, or by the recovery from a compile error. */
    private static boolean isAdded(java.lang.reflect.Member member, String descriptor) {
        String key = Type.getInternalName(member.getDeclaringClass()) + '#' + member.getName() + descriptor;
        return (member.isSynthetic() && ADDED.matcher(member.getName()).matches())
                || Launch.current().filter(launch -> launch.isSupplied(key)).isPresent();
    }
}
