package grader.machine;

import grader.results.Outcome;
import org.jspecify.annotations.Nullable;

/** What the rewriter makes student code call. Student source cannot name this class. */
public final class Hooks {
    private Hooks() {}

    public static void enter(int method) {
        MachineThread.currentMeter().enter(method);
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

    public static void allocate(int rows, int columns, int bytesPerElement) {
        MachineThread.currentMeter()
                .allocate(Math.max(rows, 0) * Math.min((long) columns * bytesPerElement, Integer.MAX_VALUE));
    }

    public static void refuse(String member) {
        throw MachineThread.currentMeter().halt(Outcome.REFUSED_CALL, member);
    }

    /** The body of a method that is not written, does not compile, or is not declared. */
    public static Error unavailable(String outcome, String method) {
        return MachineThread.currentMeter().halt(Outcome.valueOf(outcome), method);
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

    public static boolean[] probes(long classId, int count) {
        return Machine.current().probes().of(classId, count);
    }
}
