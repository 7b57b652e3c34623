package grader.machine.jdk;

import grader.machine.Place;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.util.Arrays;

/** A real stack trace would show the harness, and differ between Maven and a worker. */
public final class ThrowableShims {
    private ThrowableShims() {}

    @Replaces(Throwable.class)
    public static void printStackTrace(Throwable thrown) {
        printStackTrace(thrown, SystemShims.err());
    }

    @Replaces(Throwable.class)
    public static void printStackTrace(Throwable thrown, PrintStream stream) {
        stream.println(thrown);
    }

    @Replaces(Throwable.class)
    public static void printStackTrace(Throwable thrown, PrintWriter writer) {
        writer.println(thrown);
    }

    @Follows(type = Throwable.class, methods = "getStackTrace")
    public static StackTraceElement[] ownFrames(StackTraceElement[] trace) {
        return Arrays.stream(trace)
                .filter(Place::isStudents)
                .map(frame -> new StackTraceElement(
                        frame.getClassName(), frame.getMethodName(), frame.getFileName(), frame.getLineNumber()))
                .toArray(StackTraceElement[]::new);
    }
}
