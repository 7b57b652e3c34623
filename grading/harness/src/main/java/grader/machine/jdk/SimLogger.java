package grader.machine.jdk;

import java.text.MessageFormat;
import java.util.function.Supplier;
import java.util.logging.Level;
import org.jspecify.annotations.Nullable;

/** The twin of {@code Logger}, which IDEs write into {@code catch} blocks. It prints on the simulated screen. */
public final class SimLogger {
    private Level threshold = Level.INFO;

    private SimLogger() {}

    public static SimLogger getLogger(String name) {
        return new SimLogger();
    }

    public static SimLogger getGlobal() {
        return new SimLogger();
    }

    public void setLevel(Level level) {
        threshold = level;
    }

    public boolean isLoggable(Level level) {
        return level.intValue() >= threshold.intValue();
    }

    public void log(Level level, @Nullable String message) {
        if (isLoggable(level)) {
            SystemShims.err().println(level.getName() + ": " + message);
        }
    }

    public void log(Level level, @Nullable String message, Throwable thrown) {
        log(level, message + "\n" + thrown);
    }

    public void log(Level level, String pattern, Object argument) {
        log(level, pattern, new Object[] {argument});
    }

    public void log(Level level, String pattern, Object[] arguments) {
        log(level, MessageFormat.format(pattern, arguments));
    }

    public void severe(String message) {
        log(Level.SEVERE, message);
    }

    public void warning(String message) {
        log(Level.WARNING, message);
    }

    public void info(String message) {
        log(Level.INFO, message);
    }

    public void config(String message) {
        log(Level.CONFIG, message);
    }

    public void fine(String message) {
        log(Level.FINE, message);
    }

    public void finer(String message) {
        log(Level.FINER, message);
    }

    public void finest(String message) {
        log(Level.FINEST, message);
    }

    public void log(Level level, Supplier<String> message) {
        if (isLoggable(level)) {
            log(level, message.get());
        }
    }

    public void log(Level level, Throwable thrown, Supplier<String> message) {
        log(level, () -> message.get() + "\n" + thrown);
    }

    public void severe(Supplier<String> message) {
        log(Level.SEVERE, message);
    }

    public void warning(Supplier<String> message) {
        log(Level.WARNING, message);
    }

    public void info(Supplier<String> message) {
        log(Level.INFO, message);
    }

    public void fine(Supplier<String> message) {
        log(Level.FINE, message);
    }
}
