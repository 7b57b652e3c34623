package grader.machine;

import grader.results.Outcome;
import org.jspecify.annotations.Nullable;

/** What the rewriter makes student code call. Student source cannot name this class. */
public final class Hooks {
    private Hooks() {}

    public static void enter(int method) {
        meter().enter(method);
    }

    public static void loop(int method, int line) {
        meter().loop(method, line);
    }

    public static void caught(Throwable thrown) {
        meter().caught(thrown);
    }

    public static void allocate(int length, int bytesPerElement) {
        meter().allocate((long) length * bytesPerElement);
    }

    public static void allocate(int rows, int columns, int bytesPerElement) {
        meter().allocate(Math.max(rows, 0) * Math.min((long) columns * bytesPerElement, Integer.MAX_VALUE));
    }

    public static void refuse(String member) {
        throw meter().halt(Outcome.REFUSED_CALL, member);
    }

    /** The body of a method that is not written, does not compile, or is not declared. */
    public static Error unavailable(String outcome, String method) {
        return meter().halt(Outcome.valueOf(outcome), method);
    }

    public static boolean isDiverted(int declaration) {
        return Machine.current().calls().isDiverted(declaration);
    }

    public static @Nullable Object divert(int declaration, Object[] arguments) {
        return Machine.current().calls().call(declaration, arguments);
    }

    /** Changes when the program starts afresh. */
    public static Object run() {
        return meter();
    }

    public static Error inInitialiser(Exception thrown) {
        return new ExceptionInInitializerError(thrown);
    }

    public static boolean[] probes(long classId, int count) {
        return Machine.current().probes().of(classId, count);
    }

    private static Meter meter() {
        return ((MachineThread) Thread.currentThread()).meter;
    }
}
