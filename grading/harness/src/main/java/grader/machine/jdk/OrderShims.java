package grader.machine.jdk;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentMap;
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
        return Collector.<T, Map<K, V>>of(
                SteadyHashMap::new,
                (map, element) -> putNew(map, key.apply(element), value.apply(element)),
                (map, more) -> {
                    more.forEach((newKey, newValue) -> putNew(map, newKey, newValue));
                    return map;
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

    @Replaces(HashMap.class)
    public static <K, V> HashMap<K, V> newHashMap(int size) {
        return new SteadyHashMap<>(capacityFor(size));
    }

    @Replaces(HashSet.class)
    public static <E> HashSet<E> newHashSet(int size) {
        return new SteadyHashSet<>(capacityFor(size));
    }

    @Replaces(ConcurrentHashMap.class)
    public static <K> SimKeySetView<K> newKeySet() {
        return keysOf(new SteadyConcurrentMap<>());
    }

    @Replaces(ConcurrentHashMap.class)
    public static <K> SimKeySetView<K> newKeySet(int capacity) {
        return keysOf(new SteadyConcurrentMap<>(capacity));
    }

    @Replaces(ConcurrentHashMap.class)
    public static <K> SimKeySetView<K> keySet(ConcurrentHashMap<K, ?> map) {
        return new SimKeySetView<>(map, map.keySet()::add);
    }

    @Follows(type = Map.class, methods = "keySet")
    public static Set<?> steadyKeys(Set<?> keys) {
        return keys instanceof ConcurrentHashMap.KeySetView<?, ?> view ? keySet(view.getMap()) : keys;
    }

    @Replaces(Collectors.class)
    public static <T, K, V> Collector<T, ?, ConcurrentMap<K, V>> toConcurrentMap(
            Function<T, K> key, Function<T, V> value, BinaryOperator<V> merge) {
        return Collectors.toConcurrentMap(key, value, merge, SteadyConcurrentMap::new);
    }

    @Replaces(Collectors.class)
    public static <T, K, V> Collector<T, ?, ConcurrentMap<K, V>> toConcurrentMap(
            Function<T, K> key, Function<T, V> value) {
        return Collectors.collectingAndThen(toMap(key, value), SteadyConcurrentMap::new);
    }

    @Replaces(Collectors.class)
    public static <T, K> Collector<T, ?, ConcurrentMap<K, List<T>>> groupingByConcurrent(Function<T, K> key) {
        return groupingByConcurrent(key, Collectors.toList());
    }

    @Replaces(Collectors.class)
    public static <T, K, V> Collector<T, ?, ConcurrentMap<K, V>> groupingByConcurrent(
            Function<T, K> key, Collector<T, ?, V> group) {
        return Collectors.groupingByConcurrent(key, SteadyConcurrentMap::new, group);
    }

    private static <K> SimKeySetView<K> keysOf(ConcurrentHashMap<K, Boolean> map) {
        return new SimKeySetView<>(map, key -> map.putIfAbsent(key, true) == null);
    }

    private static int capacityFor(int size) {
        HashMap.newHashMap(size);
        return (int) Math.ceil(size / 0.75);
    }

    private static <K, V> void putNew(Map<K, V> map, K key, V value) {
        V earlier = map.putIfAbsent(key, requireNonNull(value));
        if (earlier != null) {
            throw new IllegalStateException(
                    "Duplicate key %s (attempted merging values %s and %s)".formatted(key, earlier, value));
        }
    }
}
