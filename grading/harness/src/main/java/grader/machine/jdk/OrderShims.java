package grader.machine.jdk;

import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BinaryOperator;
import java.util.function.Function;
import java.util.stream.Collector;
import java.util.stream.Collectors;

/**
 * Gives the same order at every run to the sets and maps that the JDK makes, whose order changes with the JVM. Where an
 * unmodifiable one is made and dropped, it is there to reject what it would.
 */
public final class OrderShims {
    private OrderShims() {}

    @Replaces(Set.class)
    public static Set<Object> of(Object[] elements) {
        Set.of(elements);
        return copyOf(Arrays.asList(elements));
    }

    @Replaces(Set.class)
    public static <T> Set<T> copyOf(Collection<T> elements) {
        return Collections.unmodifiableSet(new LinkedHashSet<>(List.copyOf(elements)));
    }

    /** Stands for each {@code Map.of}, given its arguments in an array. */
    public static Map<Object, Object> mapOf(Object[] keysAndValues) {
        var entries = new Map.Entry<?, ?>[keysAndValues.length / 2];
        Arrays.setAll(entries, i -> Map.entry(keysAndValues[2 * i], keysAndValues[2 * i + 1]));
        return ofEntries(entries);
    }

    @Replaces(Map.class)
    public static Map<Object, Object> ofEntries(Map.Entry<?, ?>[] entries) {
        Map.ofEntries(entries);
        var map = new LinkedHashMap<Object, Object>();
        for (Map.Entry<?, ?> entry : entries) {
            map.put(entry.getKey(), entry.getValue());
        }
        return Collections.unmodifiableMap(map);
    }

    @Replaces(Map.class)
    public static Map<Object, Object> copyOf(Map<?, ?> map) {
        return ofEntries(map.entrySet().toArray(Map.Entry<?, ?>[]::new));
    }

    @Replaces(Collectors.class)
    public static <T> Collector<T, ?, Set<T>> toSet() {
        return Collectors.toCollection(SteadyHashSet::new);
    }

    @Replaces(Collectors.class)
    public static <T> Collector<T, ?, Set<T>> toUnmodifiableSet() {
        return Collectors.collectingAndThen(Collectors.<T>toList(), OrderShims::copyOf);
    }

    @Replaces(Collectors.class)
    public static <T, K, V> Collector<T, ?, Map<K, V>> toMap(Function<T, K> key, Function<T, V> value) {
        return toMap(key, value, (first, second) -> {
            throw new IllegalStateException(
                    "Duplicate key (attempted merging values " + first + " and " + second + ")");
        });
    }

    @Replaces(Collectors.class)
    public static <T, K, V> Collector<T, ?, Map<K, V>> toMap(
            Function<T, K> key, Function<T, V> value, BinaryOperator<V> merge) {
        return Collectors.toMap(key, value, merge, SteadyHashMap::new);
    }

    @Replaces(Collectors.class)
    public static <T, K, V> Collector<T, ?, Map<Object, Object>> toUnmodifiableMap(
            Function<T, K> key, Function<T, V> value) {
        return Collectors.collectingAndThen(toMap(key, value), OrderShims::copyOf);
    }

    @Replaces(Collectors.class)
    public static <T, K, V> Collector<T, ?, Map<Object, Object>> toUnmodifiableMap(
            Function<T, K> key, Function<T, V> value, BinaryOperator<V> merge) {
        return Collectors.collectingAndThen(toMap(key, value, merge), OrderShims::copyOf);
    }

    @Replaces(Collectors.class)
    public static <T, K> Collector<T, ?, Map<K, List<T>>> groupingBy(Function<T, K> key) {
        return groupingBy(key, Collectors.toList());
    }

    @Replaces(Collectors.class)
    public static <T, K, V> Collector<T, ?, Map<K, V>> groupingBy(Function<T, K> key, Collector<T, ?, V> group) {
        return Collectors.groupingBy(key, SteadyHashMap::new, group);
    }
}
