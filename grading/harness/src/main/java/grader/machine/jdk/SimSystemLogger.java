package grader.machine.jdk;

import java.text.MessageFormat;
import java.util.ResourceBundle;
import org.jspecify.annotations.Nullable;

/** What {@code System.getLogger} gives, which NetBeans writes into {@code catch} blocks. */
record SimSystemLogger(String getName) implements System.Logger {
    @Override
    public boolean isLoggable(Level level) {
        return level.getSeverity() >= Level.INFO.getSeverity();
    }

    @Override
    public void log(Level level, @Nullable ResourceBundle bundle, @Nullable String message, Throwable thrown) {
        log(level, message + "\n" + thrown);
    }

    @Override
    public void log(Level level, @Nullable ResourceBundle bundle, String pattern, Object @Nullable ... arguments) {
        if (isLoggable(level)) {
            SystemShims.err()
                    .println(level + ": " + (arguments == null ? pattern : MessageFormat.format(pattern, arguments)));
        }
    }
}
