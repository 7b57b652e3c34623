package grader.session;

import static java.util.Objects.requireNonNull;

import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import org.jspecify.annotations.Nullable;

/** Calls the methods of checks, and lets through what they throw. */
public final class Reflection {
    private Reflection() {}

    static @Nullable Object invoke(Method method, @Nullable Object target, @Nullable Object[] arguments) {
        try {
            return method.invoke(target, arguments);
        } catch (InvocationTargetException wrapped) {
            throw unchecked(requireNonNull(wrapped.getCause()));
        } catch (IllegalAccessException e) {
            throw new IllegalStateException(e);
        }
    }

    /** Throws it as it is: a student's checked exception must cross a watcher to reach their own {@code catch}. */
    @SuppressWarnings("unchecked")
    public static <T extends Throwable> RuntimeException unchecked(Throwable thrown) throws T {
        throw (T) thrown;
    }
}
