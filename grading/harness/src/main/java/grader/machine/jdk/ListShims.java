package grader.machine.jdk;

import grader.machine.Machine;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Collections;
import java.util.Iterator;
import java.util.LinkedList;
import java.util.List;
import java.util.Objects;
import java.util.PriorityQueue;
import java.util.Vector;
import org.jspecify.annotations.Nullable;

/** Counts the work of the JDK that grows with the size of a list, so that a quadratic answer takes quadratic steps. */
public final class ListShims {
    private static final int COMPARED_PER_STEP = 2;
    private static final int MOVED_PER_STEP = 16;

    /** A search is charged for the whole list, unless it is seen to end in this first fraction of it. */
    private static final int FRACTION_PROBED = 16;

    private ListShims() {}

    @Precedes(
            type = Collection.class,
            methods = {"contains", "indexOf", "lastIndexOf", "remove", "removeFirstOccurrence", "removeLastOccurrence"})
    public static void searches(@Nullable Collection<?> searched, @Nullable Object element) {
        int size = sizeIfLinear(searched);
        if (searched != null && size >= FRACTION_PROBED && !isMetered(element)) {
            charge(comparisons(searched, size, element) / COMPARED_PER_STEP);
        }
    }

    @Precedes(
            type = Collections.class,
            methods = {"frequency", "max", "min"})
    public static void scans(@Nullable Collection<?> scanned) {
        charge(sizeIfLinear(scanned) / COMPARED_PER_STEP);
    }

    @Precedes(type = List.class, methods = "containsAll")
    public static void searchesEach(@Nullable Collection<?> searched, @Nullable Collection<?> elements) {
        charge((long) sizeIfLinear(searched) * sizeIfLinear(elements) / COMPARED_PER_STEP);
    }

    @Precedes(
            type = List.class,
            methods = {"removeAll", "retainAll"})
    public static void filters(@Nullable Collection<?> filtered, @Nullable Collection<?> searched) {
        searchesEach(searched, filtered);
    }

    @Precedes(
            type = List.class,
            methods = {"add", "remove"})
    public static void shifts(@Nullable List<?> list, int index) {
        if (list instanceof LinkedList<?>) {
            walks(list, index);
        } else if (index >= 0) {
            charge((sizeIfLinear(list) - index) / MOVED_PER_STEP);
        }
    }

    @Precedes(
            type = List.class,
            methods = {"addFirst", "removeFirst"})
    public static void shiftsAll(@Nullable List<?> list) {
        shifts(list, 0);
    }

    @Precedes(
            type = List.class,
            methods = {"get", "set"})
    public static void walks(@Nullable List<?> list, int index) {
        if (list instanceof LinkedList<?>) {
            charge(Math.min(index, sizeIfLinear(list) - index) / COMPARED_PER_STEP);
        }
    }

    @Precedes(type = System.class, methods = "arraycopy")
    public static void copies(@Nullable Object source, int from, @Nullable Object target, int to, int length) {
        // A length that is wrong fails at once, and is not worth more than a large one that is right.
        charge(Math.min(length, 1 << 24) / MOVED_PER_STEP);
    }

    /** Whether it has an {@code equals} of the student's, as far as its {@code hashCode} tells. */
    private static boolean isMetered(@Nullable Object element) {
        return element != null
                && element.getClass().getClassLoader() != null
                && Hashing.of(element.getClass()) == Hashing.STEADY;
    }

    /** Runs no code of the student's: the search itself will. */
    private static int comparisons(Collection<?> searched, int size, @Nullable Object element) {
        if (searched instanceof Vector<?> || !(searched instanceof Cloneable)) {
            return size; // a view may run the student's code, and a synchronised list may change under an iterator
        }
        boolean plainValue =
                element instanceof Comparable<?> && element.getClass().getClassLoader() == null;
        Iterator<?> others = searched.iterator();
        for (int seen = 0; seen < size / FRACTION_PROBED && others.hasNext(); seen++) {
            Object other = others.next();
            if (other == element || (plainValue && Objects.equals(element, other))) {
                return seen;
            }
        }
        return size;
    }

    /** Nothing for a set, or for a class of the student's, whose own code is metered. */
    private static int sizeIfLinear(@Nullable Collection<?> collection) {
        return collection == null
                        || collection.getClass().getClassLoader() != null
                        || !(collection instanceof List<?>
                                || collection instanceof ArrayDeque<?>
                                || collection instanceof PriorityQueue<?>)
                ? 0
                : collection.size();
    }

    private static void charge(long steps) {
        if (steps > 0) {
            Machine.current().meter().charge(steps);
        }
    }
}
