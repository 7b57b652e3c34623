package grader.machine.threads;

import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The twin of {@link ThreadLocal}. The real one would leave its value on a thread that serves every student. */
public class SimThreadLocal<T> {
    private final Map<SimThread, Optional<T>> values = Collections.synchronizedMap(new IdentityHashMap<>());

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
        Optional<T> value = values.get(SimThread.currentThread());
        if (value == null) {
            value = Optional.ofNullable(initialValue());
            values.put(SimThread.currentThread(), value);
        }
        return value.orElse(null);
    }

    public void set(@Nullable T value) {
        values.put(SimThread.currentThread(), Optional.ofNullable(value));
    }

    public void remove() {
        values.remove(SimThread.currentThread());
    }
}
