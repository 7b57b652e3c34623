package grader.session;

import java.lang.reflect.AccessibleObject;
import java.lang.reflect.Field;
import java.lang.reflect.RecordComponent;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Copies the arguments of a check, so that what one attempt does to a case reaches no other attempt or student. */
final class CaseCopier {
    private static final Set<Class<?>> VALUES = Set.of(
            String.class,
            Boolean.class,
            Character.class,
            Byte.class,
            Short.class,
            Integer.class,
            Long.class,
            Float.class,
            Double.class,
            BigInteger.class,
            BigDecimal.class);

    private static final ClassValue<UnaryOperator<Object>> BY_CLASS = new ClassValue<>() {
        @Override
        protected UnaryOperator<Object> computeValue(Class<?> type) {
            return copierOf(type);
        }
    };

    private CaseCopier() {}

    static @Nullable Object copy(@Nullable Object value) {
        return value == null ? null : BY_CLASS.get(value.getClass()).apply(value);
    }

    private static UnaryOperator<Object> copierOf(Class<?> type) {
        if (isImmutable(type)) {
            return UnaryOperator.identity();
        }
        if (type.isArray() || List.class.isAssignableFrom(type)) {
            return value -> Values.copy(value, CaseCopier::copy);
        }
        return type.isRecord() ? recordCopier(type) : UnaryOperator.identity();
    }

    private static boolean isImmutable(Class<?> type) {
        if (type.isRecord()) {
            return Arrays.stream(type.getRecordComponents())
                    .map(RecordComponent::getType)
                    .allMatch(part -> !part.isRecord() && isImmutable(part));
        }
        return type.isPrimitive() || Enum.class.isAssignableFrom(type) || VALUES.contains(type);
    }

    private static UnaryOperator<Object> recordCopier(Class<?> type) {
        RecordComponent[] components = type.getRecordComponents();
        try {
            Field[] fields = new Field[components.length];
            for (int i = 0; i < fields.length; i++) {
                fields[i] = type.getDeclaredField(components[i].getName());
            }
            AccessibleObject.setAccessible(fields, true);
            java.lang.reflect.Constructor<?> constructor = type.getDeclaredConstructor(
                    Arrays.stream(fields).map(Field::getType).toArray(Class<?>[]::new));
            constructor.setAccessible(true);
            return value -> copyRecord(value, fields, constructor);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }

    private static Object copyRecord(Object value, Field[] fields, java.lang.reflect.Constructor<?> constructor) {
        try {
            var parts = new @Nullable Object[fields.length];
            for (int i = 0; i < parts.length; i++) {
                parts[i] = copy(fields[i].get(value));
            }
            return constructor.newInstance(parts);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }
}
