package grader.machine.jdk;

import java.util.Collection;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashSet;

/** A {@link HashSet} with the order of a {@link SteadyHashMap}. */
public class SteadyHashSet<E> extends LinkedHashSet<E> {
    private final int capacity;
    private boolean grown;

    public SteadyHashSet() {
        this(16);
    }

    public SteadyHashSet(int capacity) {
        super(capacity);
        this.capacity = capacity;
    }

    public SteadyHashSet(int capacity, float loadFactor) {
        this(capacity);
    }

    public SteadyHashSet(Collection<? extends E> elements) {
        super(elements);
        capacity = (int) Math.ceil(Math.max(elements.size(), 12) / 0.75);
        grown = true;
    }

    @Override
    public boolean add(E element) {
        boolean added = super.add(element);
        grown |= added;
        return added;
    }

    @Override
    public Iterator<E> iterator() {
        settle();
        return super.iterator();
    }

    @Override
    public Object[] toArray() {
        settle();
        return super.toArray();
    }

    @Override
    public <T> T[] toArray(T[] array) {
        settle();
        return super.toArray(array);
    }

    private void settle() {
        Iterable<E> inserted = super::iterator;
        if (grown && HashOrder.isSteady(inserted)) {
            var hashed = new HashSet<E>(capacity);
            inserted.forEach(hashed::add);
            super.clear();
            hashed.forEach(super::add);
        }
        grown = false;
    }
}
