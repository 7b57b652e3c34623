package grader.compile;

import java.util.Optional;
import java.util.function.Supplier;

/** Runs work that may never end, or may use up the memory or the stack, as javac can. */
public interface Steps {
    /**
     * @param key names the step, the same way each time that this submission is graded
     * @return nothing if the work was given up; it may still be running, on another thread
     */
    <T> Optional<T> run(String key, Supplier<T> work);
}
