package grader.machine.jdk;

import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.List;

/** Tells the keys whose hash is the same at every run from those, such as enums and arrays, whose hash is an address. */
final class HashOrder {
    private static final ClassValue<Boolean> HASHED_BY_VALUE = new ClassValue<>() {
        @Override
        protected Boolean computeValue(Class<?> type) {
            if (type.isPrimitive()) {
                return true;
            }
            if (type.getClassLoader() == null) {
                return Comparable.class.isAssignableFrom(type) && !Enum.class.isAssignableFrom(type);
            }
            return Arrays.stream(type.getDeclaredMethods())
                            .anyMatch(method -> method.getName().equals("hashCode"))
                    && Arrays.stream(type.getDeclaredFields())
                            .filter(field -> !Modifier.isStatic(field.getModifiers()))
                            .allMatch(field -> field.getType().getClassLoader() == null && get(field.getType()));
        }
    };

    private HashOrder() {}

    static boolean isSteady(Iterable<?> keys) {
        for (Object key : keys) {
            if (key != null && !(key instanceof List<?> list ? isSteady(list) : HASHED_BY_VALUE.get(key.getClass()))) {
                return false;
            }
        }
        return true;
    }
}
