package grader.machine;

import java.util.Arrays;
import java.util.List;

/** A line of a method of a student's class. */
public record Place(String className, String method, int line) {
    /** The name of the class loader of student code, which stack traces show. */
    public static final String LOADER = "student";

    /** The student's frames on the current stack, innermost first. */
    static List<Place> onStack() {
        return in(new Throwable().getStackTrace());
    }

    /** Whether a static initialiser of the program is running. */
    public static boolean isInInitialiser() {
        return onStack().stream().anyMatch(place -> place.method().equals("<clinit>"));
    }

    public static List<Place> in(StackTraceElement[] trace) {
        return Arrays.stream(trace)
                .filter(Place::isStudents)
                .map(frame -> new Place(frame.getClassName(), frame.getMethodName(), frame.getLineNumber()))
                .toList();
    }

    public static boolean isStudents(StackTraceElement frame) {
        return LOADER.equals(frame.getClassLoaderName()) && frame.getLineNumber() > 0;
    }

    Place atLine(int newLine) {
        return new Place(className, method, newLine);
    }
}
