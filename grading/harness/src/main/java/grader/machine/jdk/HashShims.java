package grader.machine.jdk;

import grader.machine.Machine;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/** The JDK's own formulas for hashes, with the machine's numbers in place of addresses. */
public final class HashShims {
    private HashShims() {}

    @Replaces(System.class)
    public static int identityHashCode(@Nullable Object object) {
        if (object instanceof Enum<?> constant) {
            // A constant outlives a run of the program, and so must its hash.
            return (31 * constant.getDeclaringClass().getName().hashCode()
                            + constant.name().hashCode())
                    >>> 1;
        }
        return object == null ? 0 : Machine.current().chance().identityHash(object);
    }

    @Replaces(Object.class)
    public static int hashCode(Object object) {
        return switch (Hashing.of(object.getClass())) {
            case STEADY -> object.hashCode();
            case IDENTITY, ENUM -> identityHashCode(object);
            case LIST -> hash(((List<?>) object).toArray());
            case SET -> sum((Set<?>) object);
            case MAP -> sum(((Map<?, ?>) object).entrySet());
            case ENTRY -> orZero(((Map.Entry<?, ?>) object).getKey()) ^ orZero(((Map.Entry<?, ?>) object).getValue());
            case OPTIONAL -> orZero(((Optional<?>) object).orElse(null));
        };
    }

    @Replaces(value = Objects.class, name = "hashCode")
    public static int orZero(@Nullable Object object) {
        return object == null ? 0 : hashCode(object);
    }

    @Replaces(Objects.class)
    public static int hash(@Nullable Object @Nullable [] values) {
        return combine(values, HashShims::orZero);
    }

    @Replaces(Arrays.class)
    public static int hashCode(@Nullable Object @Nullable [] values) {
        return hash(values);
    }

    @Replaces(Arrays.class)
    public static int deepHashCode(@Nullable Object @Nullable [] values) {
        return combine(values, value -> {
            if (value instanceof Object[] inner) {
                return deepHashCode(inner);
            }
            // The hash of an array of one element is 31 more than that element's.
            return value != null && value.getClass().isArray()
                    ? Arrays.deepHashCode(new Object[] {value}) - 31
                    : orZero(value);
        });
    }

    public static boolean isHashedByIdentity(Class<?> type) {
        return Hashing.of(type) == Hashing.IDENTITY || Hashing.of(type) == Hashing.ENUM;
    }

    private static int combine(@Nullable Object @Nullable [] values, ToIntFunction<@Nullable Object> hashOfOne) {
        if (values == null) {
            return 0;
        }
        int hash = 1;
        for (Object value : values) {
            hash = 31 * hash + hashOfOne.applyAsInt(value);
        }
        return hash;
    }

    private static int sum(Set<?> elements) {
        int sum = 0;
        for (Object element : elements) {
            sum += orZero(element);
        }
        return sum;
    }
}
