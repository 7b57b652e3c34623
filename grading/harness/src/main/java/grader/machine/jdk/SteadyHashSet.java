package grader.machine.jdk;

import java.util.AbstractSet;
import java.util.Collection;
import java.util.HashSet;
import java.util.Iterator;
import java.util.Spliterator;
import org.jspecify.annotations.Nullable;

/** A {@link HashSet} in a {@link KeyOrder}. */
public class SteadyHashSet<E> extends HashSet<E> {
    /** Made at its first use, which may come from the JDK's constructor. */
    private transient @Nullable KeyOrder<E> order;

    public SteadyHashSet() {}

    public SteadyHashSet(int capacity) {
        super(capacity);
    }

    public SteadyHashSet(int capacity, float loadFactor) {
        super(capacity, loadFactor);
    }

    public SteadyHashSet(Collection<? extends E> elements) {
        super(elements);
    }

    @Override
    public boolean add(E element) {
        return order().added(element, super.add(element));
    }

    @Override
    public Iterator<E> iterator() {
        return order().isTheJdks() ? super.iterator() : order().keys().iterator();
    }

    @Override
    public Spliterator<E> spliterator() {
        return order().isTheJdks() ? super.spliterator() : order().keys().spliterator();
    }

    @Override
    public Object[] toArray() {
        return order().isTheJdks() ? super.toArray() : order().keys().toArray();
    }

    @Override
    public <T> T[] toArray(T[] array) {
        return order().isTheJdks() ? super.toArray(array) : order().keys().toArray(array);
    }

    @Override
    @SuppressWarnings("unchecked")
    public Object clone() {
        var copy = (SteadyHashSet<E>) super.clone();
        copy.order = null;
        copy.order().copy(order().keys());
        return copy;
    }

    private KeyOrder<E> order() {
        if (order == null) {
            order = new KeyOrder<>(new Table(), false);
        }
        return order;
    }

    /** This set as the JDK keeps it. */
    private final class Table extends AbstractSet<E> {
        @Override
        public Iterator<E> iterator() {
            return SteadyHashSet.super.iterator();
        }

        @Override
        public int size() {
            return SteadyHashSet.super.size();
        }

        @Override
        public boolean contains(Object element) {
            return SteadyHashSet.super.contains(element);
        }

        @Override
        public boolean remove(Object element) {
            return SteadyHashSet.super.remove(element);
        }
    }
}
