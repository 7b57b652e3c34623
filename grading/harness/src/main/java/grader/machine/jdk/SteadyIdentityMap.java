package grader.machine.jdk;

import java.util.Collection;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** A {@link IdentityHashMap} in a {@link KeyOrder}. */
@SuppressWarnings("this-escape") // as in the constructors that these replace
public class SteadyIdentityMap<K, V> extends IdentityHashMap<K, V> {
    /** Made at its first use, which may come from the JDK's constructor. */
    private transient @Nullable KeyOrder<K> order;

    public SteadyIdentityMap() {}

    public SteadyIdentityMap(int capacity) {
        super(capacity);
    }

    public SteadyIdentityMap(Map<? extends K, ? extends V> map) {
        super(map);
        order().copy(map.keySet());
    }

    @Override
    public V put(K key, V value) {
        return order().added(key, super.put(key, value));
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
    @SuppressWarnings("unchecked")
    public Object clone() {
        var copy = (SteadyIdentityMap<K, V>) super.clone();
        copy.order = null;
        copy.order().copy(order().keys());
        return copy;
    }

    KeyOrder<K> order() {
        if (order == null) {
            order = new KeyOrder<>(super.keySet(), true);
        }
        return order;
    }
}
