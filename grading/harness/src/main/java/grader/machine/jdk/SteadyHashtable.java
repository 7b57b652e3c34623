package grader.machine.jdk;

import java.util.Collection;
import java.util.Collections;
import java.util.Enumeration;
import java.util.Hashtable;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A {@link Hashtable} in a {@link KeyOrder}. */
@SuppressWarnings("this-escape") // as in the constructors that these replace
public class SteadyHashtable<K, V> extends Hashtable<K, V> {
    /** Made at its first use, which may come from the JDK's constructor. */
    private transient @Nullable KeyOrder<K> order;

    public SteadyHashtable() {}

    public SteadyHashtable(int capacity) {
        super(capacity);
    }

    public SteadyHashtable(int capacity, float loadFactor) {
        super(capacity, loadFactor);
    }

    public SteadyHashtable(Map<? extends K, ? extends V> map) {
        super(map);
        order().copy(map.keySet());
    }

    @Override
    public V put(K key, V value) {
        return order().added(key, super.put(key, value));
    }

    @Override
    public V putIfAbsent(K key, V value) {
        return order().added(key, super.putIfAbsent(key, value));
    }

    @Override
    public V computeIfAbsent(K key, Function<? super K, ? extends V> mapping) {
        return order().added(key, super.computeIfAbsent(key, mapping));
    }

    @Override
    public V compute(K key, BiFunction<? super K, ? super V, ? extends V> mapping) {
        return order().added(key, super.compute(key, mapping));
    }

    @Override
    public V merge(K key, V value, BiFunction<? super V, ? super V, ? extends V> mapping) {
        return order().added(key, super.merge(key, value, mapping));
    }

    @Override
    public Set<K> keySet() {
        return order().keys();
    }

    @Override
    public Collection<V> values() {
        return TableViews.values(order(), super.values(), super::get);
    }

    @Override
    public Set<Map.Entry<K, V>> entrySet() {
        return TableViews.entries(order(), super.entrySet(), super::get, super::put);
    }

    @Override
    public void forEach(BiConsumer<? super K, ? super V> action) {
        if (order().isTheJdks()) {
            super.forEach(action);
        } else {
            order().keys().forEach(key -> action.accept(key, super.get(key)));
        }
    }

    @Override
    public Enumeration<K> keys() {
        return order().isTheJdks() ? super.keys() : Collections.enumeration(order().keys());
    }

    @Override
    public Enumeration<V> elements() {
        return order().isTheJdks() ? super.elements() : Collections.enumeration(values());
    }

    @Override
    @SuppressWarnings("unchecked")
    public Object clone() {
        var copy = (SteadyHashtable<K, V>) super.clone();
        copy.order = null;
        copy.order().copy(order().keys());
        return copy;
    }

    KeyOrder<K> order() {
        if (order == null) {
            order = new KeyOrder<>(super.keySet(), false);
        }
        return order;
    }
}
