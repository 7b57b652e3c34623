package grader.machine.jdk;

import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;

/** The twin of {@code ConcurrentHashMap.KeySetView}, which no subclass of the map can put in another order. */
public final class SimKeySetView<K> extends TableViews.OfSet<K, K> {
    private final Predicate<K> adder;

    /** @param adder adds a key, and tells whether it is new */
    SimKeySetView(ConcurrentHashMap<K, ?> map, Predicate<K> adder) {
        super(
                map instanceof SteadyConcurrentMap<K, ?> steady ? steady.order() : new KeyOrder<>(map.keySet(), false),
                map.keySet(),
                key -> key);
        this.adder = adder;
    }

    @Override
    public boolean add(K key) {
        return adder.test(key);
    }
}
