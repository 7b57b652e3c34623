package grader.compile;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Lends a warm compiler to one run after another, until the sources compile. */
final class Compilers {
    private static final int MOST_ROUNDS = 200;

    private final List<Path> classPath;
    private final AtomicReference<@Nullable Javac> idle = new AtomicReference<>();

    Compilers(List<Path> classPath) {
        this.classPath = classPath;
    }

    /**
     * @param round runs javac once, and mends the sources if it finds errors
     * @return the last run, which has no error; nothing if javac was given up
     */
    Optional<JavacRun> untilItCompiles(String key, Steps steps, Function<Javac, Optional<JavacRun>> round) {
        for (int number = 1; number <= MOST_ROUNDS; number++) {
            // A compiler whose step does not end well is never taken back: it may still be running, or be in disorder.
            Javac warm = idle.getAndSet(null);
            Javac javac = warm == null ? new Javac(classPath) : warm;
            Optional<JavacRun> run =
                    steps.run(key + "#" + number, () -> round.apply(javac)).flatMap(ended -> ended);
            run.ifPresent(_ -> idle.set(javac));
            if (run.isEmpty() || run.get().errors().isEmpty()) {
                return run;
            }
        }
        return Optional.empty();
    }
}
