package grader.machine;

import grader.results.Outcome;
import java.lang.reflect.Array;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** What the rewriter makes student code call. Student source cannot name this class. */
public final class Hooks {
    private Hooks() {}

    public static void enter(int method) {
        MachineThread.currentMeter().enter(method);
    }

    public static void enterLarge(int method, int frames) {
        MachineThread.currentMeter().enterLarge(method, frames);
    }

    public static void loop(int method, int line) {
        MachineThread.currentMeter().loop(method, line);
    }

    public static void caught(Throwable thrown) {
        MachineThread.currentMeter().caught(thrown);
    }

    public static void allocate(int length, int bytesPerElement) {
        MachineThread.currentMeter().allocate((long) length * bytesPerElement);
    }

    /** A negative length allocates nothing: the JVM rejects it. */
    public static double times(double bytes, int length) {
        return bytes * Math.max(length, 0);
    }

    /** @param bytes of an array of several dimensions, which may be more than a {@code long} holds */
    public static void allocate(double bytes) {
        MachineThread.currentMeter().allocate((long) bytes);
    }

    public static void refuse(String member) {
        throw MachineThread.currentMeter().halt(Outcome.REFUSED_CALL, member);
    }

    /** The body of a method that is not written, does not compile, or is not declared. */
    public static Error unavailable(String outcome, String method) {
        return MachineThread.currentMeter().halt(Outcome.valueOf(outcome), method);
    }

    public static void unsupported() {
        Machine.current().calls().noteUnsupported();
    }

    public static boolean isDiverted(int declaration) {
        return Machine.current().calls().isDiverted(declaration);
    }

    public static @Nullable Object divert(int declaration, Object[] arguments) {
        return Machine.current().calls().call(declaration, arguments);
    }

    /** Changes when the program starts afresh. */
    public static Object run() {
        return MachineThread.currentMeter();
    }

    public static Error inInitialiser(Exception thrown) {
        return new ExceptionInInitializerError(thrown);
    }

    public static int variant() {
        return Machine.current().probes().switchboard().variant();
    }

    public static void line(int number) {
        Machine.current().probes().switchboard().entered(number);
    }

    /** Of an array and of its rows, for a variant that shares none of them. */
    public static Object copy(Object array) {
        int length = Array.getLength(array);
        Class<?> element = array.getClass().getComponentType();
        allocate(length, Long.BYTES);
        Object copy = Array.newInstance(element, length);
        System.arraycopy(array, 0, copy, 0, length);
        if (element.isArray()) {
            Arrays.setAll((Object[]) copy, row -> copy(Array.get(array, row)));
        }
        return copy;
    }

    public static boolean[] probes(long classId, int count) {
        return Machine.current().probes().of(classId, count);
    }
}
