package grader.session;

import static java.util.stream.Collectors.joining;

import grader.api.Instance;
import grader.kit.Grids;
import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The values that cross between a check and student code. Rows and tables of {@code int} have paths of their own: they
 * cross at nearly every call, and the quick compiler of the JVM makes {@code clone} and {@code Arrays.equals} slow.
 */
final class Values {
    private Values() {}

    /** An object of the student's class. */
    record Handle(Object target) implements Instance {
        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Handle handle && handle.target == target;
        }

        @Override
        public int hashCode() {
            return 0;
        }

        @Override
        public String toString() {
            return target.getClass().getSimpleName().toLowerCase(Locale.ROOT);
        }
    }

    static boolean isMutable(@Nullable Object value) {
        return value != null && (value.getClass().isArray() || value instanceof List);
    }

    /** A deep copy of an array or a list; anything else as it is. */
    static @Nullable Object copy(@Nullable Object value) {
        return value != null && isMutable(value) ? copy(value, Values::copy) : value;
    }

    /** A copy of an array or a list, whose objects go through {@code element}. */
    static Object copy(Object value, UnaryOperator<@Nullable Object> element) {
        if (value instanceof int[] row) {
            return Arrays.copyOf(row, row.length);
        }
        if (value instanceof int[][] rows) {
            return Grids.copy(rows);
        }
        if (value instanceof Object[] elements) {
            @Nullable Object[] copy = elements.clone();
            Arrays.setAll(copy, i -> element.apply(elements[i]));
            return copy;
        }
        if (value instanceof List<?> list) {
            var copy = new ArrayList<@Nullable Object>(list);
            copy.replaceAll(element);
            return copy;
        }
        int length = Array.getLength(value);
        Object copy = Array.newInstance(value.getClass().getComponentType(), length);
        System.arraycopy(value, 0, copy, 0, length);
        return copy;
    }

    /** A copy of an array or a list, made in an earlier copy if that is a row or a table of the same shape. */
    static Object refill(@Nullable Object earlier, Object value) {
        if (earlier instanceof int[] copy && value instanceof int[] row && copy.length == row.length) {
            System.arraycopy(row, 0, copy, 0, row.length);
            return copy;
        }
        if (earlier instanceof int[][] copy && value instanceof int[][] rows && copy.length == rows.length) {
            for (int i = 0; i < rows.length; i++) {
                copy[i] = (int[]) refill(copy[i], rows[i]);
            }
            return copy;
        }
        return copy(value, Values::copy);
    }

    /** What puts an array, and the arrays in it, back as they are now. */
    static Runnable snapshot(Object array) {
        int length = Array.getLength(array);
        Object saved = array instanceof Object[] elements ? elements.clone() : copy(array, UnaryOperator.identity());
        List<Runnable> inner = array instanceof Object[] elements
                ? Arrays.stream(elements)
                        .filter(element -> element != null && element.getClass().isArray())
                        .map(Values::snapshot)
                        .toList()
                : List.of();
        return () -> {
            System.arraycopy(saved, 0, array, 0, length);
            inner.forEach(Runnable::run);
        };
    }

    static boolean areEqual(@Nullable Object one, @Nullable Object other) {
        if (one instanceof int[] row && other instanceof int[] otherRow && row.length == otherRow.length) {
            for (int j = 0; j < row.length; j++) {
                if (row[j] != otherRow[j]) {
                    return false;
                }
            }
            return true;
        }
        if (one instanceof int[][] rows && other instanceof int[][] otherRows && rows.length == otherRows.length) {
            for (int i = 0; i < rows.length; i++) {
                if (!areEqual(rows[i], otherRows[i])) {
                    return false;
                }
            }
            return true;
        }
        return Objects.deepEquals(one, other);
    }

    /** Of an array or a list. */
    static int length(@Nullable Object value) {
        if (value instanceof int[] row) {
            return row.length;
        }
        return value instanceof List<?> list ? list.size() : Array.getLength(value);
    }

    /** Of an array or a list, its rows included. */
    static int cells(Object value) {
        return value instanceof Object[] rows && rows.length > 0 && (rows instanceof int[][] || isMutable(rows[0]))
                ? rows.length * cells(rows[0])
                : length(value);
    }

    /** To be called on the meter: a list, or what it holds, may be of the student's own class. */
    static @Nullable Object fromStudent(@Nullable Object result, Class<?> declared) {
        if (result != null && declared == Instance.class) {
            return new Handle(result);
        }
        return declared == List.class ? plain(result) : result;
    }

    private static @Nullable Object plain(@Nullable Object value) {
        if (value instanceof List) {
            return copy(value, Values::plain);
        }
        return value == null
                        || value.getClass().getClassLoader() == null
                                && !(value instanceof Object[])
                                && (value instanceof Comparable || isMutable(value))
                ? value
                : String.valueOf(value);
    }

    /** As Java source would have it, with a line for each row of a table. */
    static String draw(@Nullable Object value) {
        if (value instanceof String text) {
            return '"' + text + '"';
        }
        if (value instanceof Character character) {
            return "'" + character + "'";
        }
        if (value != null && value.getClass().isArray()) {
            boolean table = value.getClass().getComponentType().isArray();
            return IntStream.range(0, Array.getLength(value))
                    .mapToObj(i -> draw(Array.get(value, i)))
                    .collect(joining(table ? ",\n  " : ", ", table ? "{\n  " : "{", table ? "\n}" : "}"));
        }
        return String.valueOf(value);
    }
}
