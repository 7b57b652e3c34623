package grader.machine;

import java.util.Arrays;

/** Tells a broken class that every program shares, such as one of the JDK, from a broken class of the student's. */
final class BrokenClasses {
    private BrokenClasses() {}

    /** The JVM tells later users of a broken class where its initialiser failed, or else that it had no room to. */
    static boolean isShared(NoClassDefFoundError broken) {
        Throwable cause = broken.getClass() == NoClassDefFoundError.class ? broken.getCause() : null;
        if (cause == null || cause.getClass() != ExceptionInInitializerError.class) {
            return cause instanceof VirtualMachineError;
        }
        return Arrays.stream(cause.getStackTrace())
                .filter(frame -> frame.getMethodName().equals("<clinit>"))
                .limit(1)
                .anyMatch(frame -> !Place.LOADER.equals(frame.getClassLoaderName()));
    }
}
