package grader.machine.jdk;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.SequencedMap;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The order of a hash table. It is the JDK's own until the table gets a key whose hash is an address, such as an enum or
 * an array, and would change from one run to the next. From then on it is the order of insertion.
 */
final class KeyOrder<K> {
    private final Set<K> tableKeys;
    private final boolean byIdentity;

    /** Null while the JDK's order holds. Keys that have left the table are dropped when an iteration starts. */
    private @Nullable SequencedMap<Object, K> inserted;

    private record Identity(@Nullable Object key) {
        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Identity that && that.key == key;
        }

        @Override
        public int hashCode() {
            return System.identityHashCode(key);
        }
    }

    /** @param tableKeys the JDK's own view of the table's keys */
    KeyOrder(Set<K> tableKeys, boolean byIdentity) {
        this.tableKeys = tableKeys;
        this.byIdentity = byIdentity;
        inserted = byIdentity ? new LinkedHashMap<>() : null;
    }

    /** To be called before a key may go into the table. */
    void admit(K key) {
        if (inserted == null) {
            if (Hashing.isSteady(key)) {
                return;
            }
            inserted = new LinkedHashMap<>();
            for (K earlier : tableKeys) {
                inserted.put(earlier, earlier);
            }
        }
        if (!tableKeys.contains(key)) {
            inserted.putLast(slot(key), key);
        }
    }

    /** For a table that was made as a copy of those keys. */
    void copy(Collection<? extends K> keys) {
        if (byIdentity || !keys.stream().allMatch(Hashing::isSteady)) {
            inserted = new LinkedHashMap<>();
            for (K key : keys) {
                inserted.put(slot(key), key);
            }
        }
    }

    boolean isTheJdks() {
        return inserted == null;
    }

    /** Goes through one of the table's own views, in this order. */
    <E> Iterator<E> iterator(Collection<E> view, Function<K, E> elementOf) {
        return inserted == null ? view.iterator() : new InInsertionOrder<>(inserted, elementOf);
    }

    Set<K> keys() {
        return new TableViews.OfSet<>(this, tableKeys, key -> key);
    }

    private Object slot(K key) {
        return byIdentity ? new Identity(key) : key;
    }

    private final class InInsertionOrder<E> implements Iterator<E> {
        private final Function<K, E> elementOf;
        private final List<K> keys;

        /** Moved in step, so that a change of the table fails where it would in the JDK. */
        private Iterator<K> witness = tableKeys.iterator();

        private int next;
        private boolean removable;

        InInsertionOrder(SequencedMap<Object, K> order, Function<K, E> elementOf) {
            this.elementOf = elementOf;
            if (order.size() > tableKeys.size()) {
                order.values().removeIf(key -> !tableKeys.contains(key));
            }
            keys = new ArrayList<>(order.values());
        }

        @Override
        public boolean hasNext() {
            // A concurrent table may lose keys on the way.
            while (tableKeys instanceof ConcurrentHashMap.KeySetView<?, ?> && next < keys.size() && !tableKeys.contains(keys.get(next))) {
                next++;
            }
            return next < keys.size();
        }

        @Override
        public E next() {
            if (!hasNext()) {
                throw new NoSuchElementException();
            }
            if (witness.hasNext()) {
                witness.next();
            }
            removable = true;
            return elementOf.apply(keys.get(next++));
        }

        @Override
        public void remove() {
            if (!removable) {
                throw new IllegalStateException();
            }
            removable = false;
            tableKeys.remove(keys.get(next - 1));
            witness = tableKeys.iterator();
        }
    }
}
