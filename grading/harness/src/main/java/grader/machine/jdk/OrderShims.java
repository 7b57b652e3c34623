package grader.machine.jdk;

import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collector;
import java.util.stream.Collectors;

/** Gives the same order at every run to the sets and maps that the JDK makes, whose order changes with the JVM. */
public final class OrderShims {
    private OrderShims() {}

    @Follows(
            type = Set.class,
            methods = {"of", "copyOf"})
    public static <T> Set<T> steady(Set<T> set) {
        return Collections.unmodifiableSet(new LinkedHashSet<>(HashOrder.sorted(set)));
    }

    @Follows(
            type = Map.class,
            methods = {"of", "ofEntries", "copyOf"})
    public static <K, V> Map<K, V> steady(Map<K, V> map) {
        return Collections.unmodifiableMap(sortedInto(new LinkedHashMap<>(), map));
    }

    @Follows(
            type = Collectors.class,
            methods = {"toSet", "toMap", "groupingBy"})
    public static Collector<?, ?, Object> steadyIfHashed(Collector<?, ?, Object> collector) {
        return Collectors.collectingAndThen(collector, result -> {
            if (result.getClass() == HashSet.class && !HashOrder.isSteady((Set<?>) result)) {
                return new SteadyHashSet<>(HashOrder.sorted((Set<?>) result));
            }
            if (result.getClass() == HashMap.class && !HashOrder.isSteady(((Map<?, ?>) result).keySet())) {
                return steadyCopy((Map<?, ?>) result);
            }
            return result;
        });
    }

    @Follows(
            type = Collectors.class,
            methods = {"toUnmodifiableSet", "toUnmodifiableMap"})
    public static Collector<?, ?, Object> steadyUnmodifiable(Collector<?, ?, Object> collector) {
        return Collectors.collectingAndThen(
                collector, result -> result instanceof Set<?> set ? steady(set) : steady((Map<?, ?>) result));
    }

    private static <K, V> Map<K, V> steadyCopy(Map<K, V> map) {
        return sortedInto(new SteadyHashMap<>(), map);
    }

    private static <K, V> Map<K, V> sortedInto(Map<K, V> target, Map<K, V> map) {
        HashOrder.sorted(map.keySet()).forEach(key -> target.put(key, map.get(key)));
        return target;
    }
}
