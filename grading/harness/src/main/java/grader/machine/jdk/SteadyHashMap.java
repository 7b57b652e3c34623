package grader.machine.jdk;

import java.util.AbstractCollection;
import java.util.AbstractSet;
import java.util.Collection;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;

/**
 * A {@link HashMap} in the order of its hashes where those are the same at every run, and otherwise in the order of
 * insertion.
 */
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
        return new View<>(super.keySet());
    }

    @Override
    public Collection<V> values() {
        Collection<V> view = new View<>(super.values());
        return new AbstractCollection<>() {
            @Override
            public Iterator<V> iterator() {
                return view.iterator();
            }

            @Override
            public int size() {
                return view.size();
            }
        };
    }

    @Override
    public Set<Map.Entry<K, V>> entrySet() {
        return new View<>(super.entrySet());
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

    /** A view may be kept while the map grows, so the order is settled as each iteration starts, and never during one. */
    private final class View<E> extends AbstractSet<E> {
        private final Collection<E> elements;

        View(Collection<E> elements) {
            this.elements = elements;
        }

        @Override
        public Iterator<E> iterator() {
            settle();
            return elements.iterator();
        }

        @Override
        public int size() {
            return elements.size();
        }

        @Override
        public boolean contains(Object element) {
            return elements.contains(element);
        }

        @Override
        public boolean remove(Object element) {
            return elements.remove(element);
        }
    }
}
