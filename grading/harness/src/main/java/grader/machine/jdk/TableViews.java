package grader.machine.jdk;

import java.util.AbstractCollection;
import java.util.AbstractMap;
import java.util.AbstractSet;
import java.util.Collection;
import java.util.Iterator;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Function;

/** The views of a hash table, which are the JDK's own in all but their {@link KeyOrder}. */
final class TableViews {
    private TableViews() {}

    static <K, V> Set<Map.Entry<K, V>> entries(
            KeyOrder<K> order, Set<Map.Entry<K, V>> view, Function<K, V> get, BiConsumer<K, V> put) {
        return new OfSet<>(order, view, key -> new AbstractMap.SimpleEntry<>(key, get.apply(key)) {
            @Override
            public V setValue(V value) {
                put.accept(key, value);
                return super.setValue(value);
            }
        });
    }

    static <K, V> Collection<V> values(KeyOrder<K> order, Collection<V> view, Function<K, V> get) {
        return new AbstractCollection<>() {
            @Override
            public Iterator<V> iterator() {
                return order.iterator(view, get);
            }

            @Override
            public int size() {
                return view.size();
            }
        };
    }

    static class OfSet<K, E> extends AbstractSet<E> {
        private final KeyOrder<K> order;
        private final Set<E> view;
        private final Function<K, E> elementOf;

        OfSet(KeyOrder<K> order, Set<E> view, Function<K, E> elementOf) {
            this.order = order;
            this.view = view;
            this.elementOf = elementOf;
        }

        @Override
        public Iterator<E> iterator() {
            return order.iterator(view, elementOf);
        }

        @Override
        public int size() {
            return view.size();
        }

        @Override
        public boolean contains(Object element) {
            return view.contains(element);
        }

        @Override
        public boolean remove(Object element) {
            return view.remove(element);
        }

        @Override
        public void clear() {
            view.clear();
        }
    }
}
