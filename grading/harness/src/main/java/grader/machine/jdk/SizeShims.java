package grader.machine.jdk;

import grader.machine.Hooks;
import grader.machine.Machine;
import grader.machine.Meter;
import java.io.ByteArrayOutputStream;
import java.io.CharArrayWriter;
import java.io.StringWriter;
import java.lang.reflect.Array;
import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Hashtable;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Vector;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.PriorityBlockingQueue;
import java.util.concurrent.atomic.AtomicIntegerArray;
import java.util.concurrent.atomic.AtomicReferenceArray;
import org.jspecify.annotations.Nullable;

/** What the JDK allocates at a size that the student chooses, weighed before it is made. */
public final class SizeShims {
    private SizeShims() {}

    @Precedes(type = Arrays.class, methods = "copyOf")
    public static void copy(@Nullable Object array, int length) {
        if (array != null) {
            array(array.getClass().getComponentType(), length);
        }
    }

    @Precedes(type = Arrays.class, methods = "copyOfRange")
    public static void copy(@Nullable Object array, int from, int to) {
        copy(array, to - from);
    }

    @Precedes(type = Array.class, methods = "newInstance")
    public static void array(@Nullable Class<?> element, int length) {
        Hooks.allocate(
                length,
                Meter.bytesOf(element == null ? 'L' : element.descriptorString().charAt(0)));
    }

    @Precedes(type = Array.class, methods = "newInstance")
    public static void array(@Nullable Class<?> element, int[] lengths) {
        array(element, (int) Arrays.stream(lengths).asDoubleStream().reduce(1, (a, b) -> a * b));
    }

    @Precedes(
            type = {
                ArrayList.class,
                Vector.class,
                ArrayDeque.class,
                PriorityQueue.class,
                HashMap.class,
                HashSet.class,
                LinkedHashMap.class,
                LinkedHashSet.class,
                Hashtable.class,
                IdentityHashMap.class,
                ConcurrentHashMap.class,
                ArrayBlockingQueue.class,
                PriorityBlockingQueue.class,
                AtomicIntegerArray.class,
                AtomicReferenceArray.class,
                CharArrayWriter.class
            },
            methods = "<init>")
    public static void table(int capacity) {
        Hooks.allocate(capacity, Integer.BYTES);
    }

    @Precedes(
            type = {
                StringBuilder.class,
                StringBuffer.class,
                StringWriter.class,
                ByteArrayOutputStream.class,
                ByteBuffer.class
            },
            methods = {"<init>", "allocate"})
    public static void buffer(int capacity) {
        Hooks.allocate(capacity, 1);
    }

    @Precedes(type = BitSet.class, methods = "<init>")
    public static void bits(int count) {
        buffer(count / Byte.SIZE);
    }

    /** These are often called at each turn of a loop, and allocate only now and then. */
    @Precedes(
            type = {ArrayList.class, Vector.class, StringBuilder.class, StringBuffer.class},
            methods = {"ensureCapacity", "setSize", "setLength"})
    public static void grows(Object grown, int capacity) {
        Machine.current().meter().checkSize((long) capacity * (grown instanceof List<?> ? Integer.BYTES : 1));
    }

    @Precedes(type = String.class, methods = "repeat")
    public static void repeats(@Nullable CharSequence text, int count) {
        Machine.current().meter().checkString((long) count * (text instanceof String string ? string.length() : 1));
    }

    @Precedes(
            type = {StringBuilder.class, StringBuffer.class},
            methods = "repeat")
    public static void repeats(Object builder, @Nullable CharSequence text, int count) {
        repeats(text, count);
    }

    @Precedes(
            type = {StringBuilder.class, StringBuffer.class},
            methods = "repeat")
    public static void repeats(Object builder, int character, int count) {
        Machine.current().meter().checkString(count);
    }
}
