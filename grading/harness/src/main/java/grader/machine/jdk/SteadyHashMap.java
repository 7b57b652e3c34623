package grader.machine.jdk;

import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;

/** A {@link HashMap} in its usual order where that is the same at every run, and otherwise in the order of insertion. */
public class SteadyHashMap<K, V> extends LinkedHashMap<K, V> {
    private final int capacity;
    private boolean grown;

    public SteadyHashMap() {
        this(16);
    }

    public SteadyHashMap(int capacity) {
        super(capacity);
        this.capacity = capacity;
    }

    public SteadyHashMap(int capacity, float loadFactor) {
        this(capacity);
    }

    public SteadyHashMap(Map<? extends K, ? extends V> map) {
        super(map);
        capacity = (int) Math.ceil(map.size() / 0.75);
        grown = true;
    }

    /** Called after every insertion, whatever method made it. */
    @Override
    protected final boolean removeEldestEntry(Map.Entry<K, V> eldest) {
        grown = true;
        return false;
    }

    @Override
    public Set<K> keySet() {
        settle();
        return super.keySet();
    }

    @Override
    public Collection<V> values() {
        settle();
        return super.values();
    }

    @Override
    public Set<Map.Entry<K, V>> entrySet() {
        settle();
        return super.entrySet();
    }

    @Override
    public void forEach(BiConsumer<? super K, ? super V> action) {
        settle();
        super.forEach(action);
    }

    private void settle() {
        if (grown && HashOrder.isSteady(super.keySet())) {
            var hashed = new HashMap<K, V>(capacity);
            super.forEach(hashed::put);
            super.clear();
            hashed.forEach(super::put);
        }
        grown = false;
    }
}
