package grader.machine.jdk;

import grader.machine.Machine;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/** The chance that hides in the JDK. */
public final class ChanceShims {
    private static final ClassValue<Boolean> HASHED_BY_IDENTITY = new ClassValue<>() {
        @Override
        protected Boolean computeValue(Class<?> type) {
            try {
                Class<?> owner = type.getMethod("hashCode").getDeclaringClass();
                return owner == Object.class || owner == Enum.class;
            } catch (NoSuchMethodException e) {
                throw new IllegalStateException(e);
            }
        }
    };

    private ChanceShims() {}

    @Replaces({Math.class, StrictMath.class})
    public static double random() {
        return (draw() >>> 11) * 0x1.0p-53;
    }

    @Replaces(Collections.class)
    public static void shuffle(List<?> list) {
        Collections.shuffle(list, new SimRandom());
    }

    @Replaces(UUID.class)
    public static UUID randomUUID() {
        return new UUID(draw() & ~0xf000L | 0x4000L, draw() >>> 2 | Long.MIN_VALUE);
    }

    @Replaces(RandomGenerator.class)
    public static RandomGenerator getDefault() {
        return new SimRandom();
    }

    @Replaces(RandomGenerator.class)
    public static RandomGenerator of(String algorithm) {
        return new SimRandom();
    }

    @Replaces(System.class)
    public static int identityHashCode(@Nullable Object object) {
        return object == null ? 0 : Machine.current().chance().identityHash(object);
    }

    @Replaces(Object.class)
    public static int hashCode(Object object) {
        return isHashedByIdentity(object.getClass()) ? identityHashCode(object) : object.hashCode();
    }

    @Replaces(Objects.class)
    public static int hash(@Nullable Object @Nullable [] values) {
        if (values == null) {
            return 0;
        }
        int hash = 1;
        for (Object value : values) {
            hash = 31 * hash + (value == null ? 0 : hashCode(value));
        }
        return hash;
    }

    public static boolean isHashedByIdentity(Class<?> type) {
        return HASHED_BY_IDENTITY.get(type);
    }

    /** Counts as a step, so that an endless stream of random numbers is stopped. */
    static long draw() {
        Machine machine = Machine.current();
        machine.meter().step();
        return machine.chance().nextLong();
    }
}
