package grader.machine;

import org.jspecify.annotations.Nullable;

/** The way into one class of the student's. */
public interface Entry {
    /** In place of the index of a declaration: initialises the class, unless this run of the program already has. */
    int INITIALISE = -1;

    /** The result for a declaration that the class lacks. */
    Object ABSENT = new Object();

    /** Throws whatever the student's code does. */
    @Nullable
    Object call(int declaration, @Nullable Object[] arguments) throws Throwable;
}
