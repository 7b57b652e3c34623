package grader.machine.jdk;

import java.util.Collection;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Objects;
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

    /** Null while the JDK's order holds. */
    private @Nullable Chain inserted;

    /** @param tableKeys the JDK's own view of the table's keys */
    KeyOrder(Set<K> tableKeys, boolean byIdentity) {
        this.tableKeys = tableKeys;
        this.byIdentity = byIdentity;
    }

    /** To be called once a key may have gone into the table. It passes on what the table answered. */
    <T> T added(K key, T answer) {
        if (inserted != null || byIdentity || !Hashing.isSteady(key)) {
            // The threads of a test may share the table.
            synchronized (this) {
                if (inserted == null) {
                    inserted = new Chain(
                            byIdentity
                                    ? List.of()
                                    : tableKeys.stream()
                                            .filter(Hashing::isSteady)
                                            .toList());
                }
                if (!inserted.latest.containsKey(key)) {
                    inserted.append(key);
                }
            }
        }
        return answer;
    }

    /** For a table that was made as a copy of those keys. */
    void copy(Collection<? extends K> keys) {
        if (byIdentity || !keys.stream().allMatch(Hashing::isSteady)) {
            inserted = new Chain(keys);
        }
    }

    boolean isTheJdks() {
        return inserted == null;
    }

    /** Goes through one of the table's own views, in this order. */
    <E> Iterator<E> iterator(Collection<E> view, Function<K, E> elementOf) {
        return inserted == null ? view.iterator() : new Walk<>(inserted, elementOf);
    }

    Set<K> keys() {
        return new TableViews.OfSet<>(this, tableKeys, key -> key);
    }

    private static final class Link<K> {
        final K key;

        @Nullable
        Link<K> next;

        Link(K key) {
            this.key = key;
        }
    }

    /** The keys as they came. Those that have left the table are dropped when a walk meets them. */
    private final class Chain {
        private final Map<K, Link<K>> latest = byIdentity ? new IdentityHashMap<>() : new HashMap<>();

        @SuppressWarnings("NullAway") // its key is never read
        private final Link<K> start = new Link<>(null);

        private Link<K> end = start;

        Chain(Collection<? extends K> keys) {
            keys.forEach(this::append);
        }

        void append(K key) {
            end.next = new Link<>(key);
            end = end.next;
            latest.put(key, end);
        }

        @Nullable
        Link<K> after(Link<K> link) {
            synchronized (KeyOrder.this) {
                Link<K> next = link.next;
                while (next != null && !(latest.get(next.key) == next && tableKeys.contains(next.key))) {
                    latest.remove(next.key, next);
                    next = next.next;
                    link.next = next == null ? end : next;
                }
                return next;
            }
        }
    }

    private final class Walk<E> implements Iterator<E> {
        private final Chain chain;
        private final Function<K, E> elementOf;
        private final boolean concurrent = tableKeys instanceof ConcurrentHashMap.KeySetView<?, ?>;

        /** Moved in step, so that a change of the table fails where it would in the JDK. */
        private Iterator<K> witness = tableKeys.iterator();

        private int remaining = tableKeys.size();
        private Link<K> last;
        private @Nullable Link<K> ahead;
        private boolean removable;

        Walk(Chain chain, Function<K, E> elementOf) {
            this.chain = chain;
            this.elementOf = elementOf;
            last = chain.start;
        }

        @Override
        public boolean hasNext() {
            if (concurrent && ahead == null) {
                ahead = chain.after(last);
            }
            return remaining > 0 && (!concurrent || ahead != null);
        }

        @Override
        public E next() {
            if (!hasNext()) {
                throw new NoSuchElementException();
            }
            if (ahead == null) {
                // The chain loses a key that was changed while in the table.
                K fallback = witness.next();
                ahead = Objects.requireNonNullElseGet(chain.after(last), () -> new Link<>(fallback));
            }
            last = ahead;
            ahead = null;
            remaining--;
            removable = true;
            return elementOf.apply(last.key);
        }

        @Override
        public void remove() {
            if (!removable) {
                throw new IllegalStateException();
            }
            removable = false;
            tableKeys.remove(last.key);
            witness = tableKeys.iterator();
        }
    }
}
