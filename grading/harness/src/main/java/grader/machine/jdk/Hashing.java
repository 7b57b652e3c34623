package grader.machine.jdk;

import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Where the objects of a class get their hash from. */
enum Hashing {
    /** From their value, or from rewritten code: it is the same at every run. */
    STEADY,
    /** From their address. */
    IDENTITY,
    ENUM,
    /** From their contents, which the JDK hashes out of our sight. */
    LIST,
    SET,
    MAP,
    ENTRY,
    OPTIONAL;

    private static final Map<Class<?>, Hashing> CONTAINERS =
            Map.of(List.class, LIST, Set.class, SET, Map.class, MAP, Map.Entry.class, ENTRY, Optional.class, OPTIONAL);

    private static final ClassValue<Hashing> OF_CLASS = new ClassValue<>() {
        @Override
        protected Hashing computeValue(Class<?> type) {
            Class<?> owner = declaring(type, "hashCode");
            if (owner == Object.class || owner == Enum.class) {
                return owner == Enum.class ? ENUM : IDENTITY;
            }
            return CONTAINERS.entrySet().stream()
                    .filter(kind ->
                            owner.getClassLoader() == null && kind.getKey().isAssignableFrom(type))
                    .map(Map.Entry::getValue)
                    .min(Comparator.naturalOrder())
                    .orElse(STEADY);
        }
    };

    static Hashing of(Class<?> type) {
        return type == String.class || type == Integer.class ? STEADY : OF_CLASS.get(type);
    }

    /** Whether the JDK finds the same hash for it at every run. */
    static boolean isSteady(@Nullable Object key) {
        return key == null
                || switch (of(key.getClass())) {
                    case STEADY -> true;
                    case IDENTITY, ENUM -> false;
                    case LIST, SET -> areSteady((Collection<?>) key);
                    case MAP -> areSteady(((Map<?, ?>) key).entrySet());
                    case ENTRY ->
                        isSteady(((Map.Entry<?, ?>) key).getKey()) && isSteady(((Map.Entry<?, ?>) key).getValue());
                    case OPTIONAL -> isSteady(((Optional<?>) key).orElse(null));
                };
    }

    /** The class whose version of a method of {@code Object} serves that one; itself, if reflection cannot tell. */
    static Class<?> declaring(Class<?> type, String method) {
        try {
            return type.getMethod(method).getDeclaringClass();
        } catch (NoSuchMethodException | NoClassDefFoundError unknown) {
            return type;
        }
    }

    private static boolean areSteady(Collection<?> keys) {
        for (Object key : keys) {
            if (!isSteady(key)) {
                return false;
            }
        }
        return true;
    }
}
