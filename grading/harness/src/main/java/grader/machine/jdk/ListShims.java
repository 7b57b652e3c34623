package grader.machine.jdk;

import grader.machine.Machine;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedList;
import java.util.List;
import java.util.PriorityQueue;
import org.jspecify.annotations.Nullable;

/**
 * Counts the work of the JDK that grows with the size of a list, so that a quadratic answer takes quadratic steps. A
 * search is charged for the whole list, at a low rate, since it may end early.
 */
public final class ListShims {
    private static final int COMPARED_PER_STEP = 8;
    private static final int MOVED_PER_STEP = 64;

    private ListShims() {}

    @Precedes(
            type = Collection.class,
            methods = {"contains", "indexOf", "lastIndexOf", "remove", "removeFirstOccurrence", "removeLastOccurrence"})
    public static void searches(@Nullable Collection<?> searched, @Nullable Object element) {
        charge(sizeIfLinear(searched) / COMPARED_PER_STEP);
    }

    @Precedes(
            type = Collections.class,
            methods = {"frequency", "max", "min"})
    public static void scans(@Nullable Collection<?> scanned) {
        searches(scanned, null);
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
