package grader.machine.jdk;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The twin of {@link ThreadLocal}. The real one would leave its value on a thread that serves every student. */
public class SimThreadLocal<T> {
    private @Nullable T value;
    private boolean present;

    public SimThreadLocal() {}

    public static <T> SimThreadLocal<T> withInitial(Supplier<T> supplier) {
        return new SimThreadLocal<>() {
            @Override
            protected T initialValue() {
                return supplier.get();
            }
        };
    }

    protected @Nullable T initialValue() {
        return null;
    }

    public @Nullable T get() {
        if (!present) {
            set(initialValue());
        }
        return value;
    }

    public void set(@Nullable T newValue) {
        value = newValue;
        present = true;
    }

    public void remove() {
        present = false;
    }
}
