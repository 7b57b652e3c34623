package grader.student;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Properties;

/** What one run leaves in {@code target} for the next. No score depends on it, so losing it stops nothing. */
final class Memo {
    private Memo() {}

    static Properties read(Path file) {
        var memo = new Properties();
        try (InputStream stream = Files.newInputStream(file)) {
            memo.load(stream);
            return memo;
        } catch (IOException | IllegalArgumentException _) {
            return new Properties();
        }
    }

    /** Whether it could be written. */
    static boolean write(Path file, Properties memo) {
        try {
            Files.createDirectories(file.getParent());
            try (OutputStream stream = Files.newOutputStream(file)) {
                memo.store(stream, null);
            }
            return true;
        } catch (IOException _) {
            return false;
        }
    }
}
