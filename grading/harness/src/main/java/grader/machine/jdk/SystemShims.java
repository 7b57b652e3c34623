package grader.machine.jdk;

import grader.machine.Disk;
import grader.machine.Machine;
import grader.results.Outcome;
import java.io.Console;
import java.io.InputStream;
import java.io.PrintStream;
import java.util.Collections;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The console, the exit, and a system that has no environment and few properties. */
public final class SystemShims {
    private static final Map<String, String> PROPERTIES = Map.ofEntries(
            Map.entry("os.name", "Linux"),
            Map.entry("line.separator", "\n"),
            Map.entry("file.separator", "/"),
            Map.entry("path.separator", ":"),
            Map.entry("file.encoding", "UTF-8"),
            Map.entry("java.version", "25"),
            Map.entry("java.io.tmpdir", Disk.TEMPORARY_FOLDER),
            Map.entry("user.dir", Disk.WORKING_FOLDER),
            Map.entry("user.home", Disk.HOME),
            Map.entry("user.language", "en"),
            Map.entry("user.name", "student"));

    private SystemShims() {}

    @Replaces(System.class)
    public static PrintStream out() {
        return Machine.current().screen().out();
    }

    @Replaces(System.class)
    public static PrintStream err() {
        return Machine.current().screen().err();
    }

    @Replaces(System.class)
    public static InputStream in() {
        return Machine.current().keyboard().systemIn();
    }

    @Replaces(System.class)
    public static void setOut(PrintStream stream) {
        Machine.current().screen().setOut(stream);
    }

    @Replaces(System.class)
    public static void setErr(PrintStream stream) {
        Machine.current().screen().setErr(stream);
    }

    @Replaces(System.class)
    public static void setIn(InputStream stream) {
        Machine.current().keyboard().setSystemIn(stream);
    }

    @Replaces(System.class)
    public static @Nullable Console console() {
        Machine.current().keyboard().noteConsoleAsked();
        return null;
    }

    @Replaces(System.class)
    public static void exit(int status) {
        throw Machine.current().meter().halt(Outcome.EXITED, "");
    }

    @Replaces(System.class)
    public static void gc() {}

    @Replaces(System.class)
    public static String lineSeparator() {
        return "\n";
    }

    @Replaces(System.class)
    public static @Nullable String getProperty(String key) {
        return Machine.current().properties().getOrDefault(key, PROPERTIES.get(key));
    }

    @Replaces(System.class)
    public static String getProperty(String key, String otherwise) {
        String value = getProperty(key);
        return value == null ? otherwise : value;
    }

    @Replaces(System.class)
    public static @Nullable String setProperty(String key, String value) {
        String earlier = getProperty(key);
        Machine.current().properties().put(key, value);
        return earlier;
    }

    @Replaces(System.class)
    public static @Nullable String clearProperty(String key) {
        return Machine.current().properties().remove(key);
    }

    @Replaces(System.class)
    public static @Nullable String getenv(String name) {
        return null;
    }

    @Replaces(System.class)
    public static Map<String, String> getenv() {
        return Collections.emptyMap();
    }

    /** The locale is the whole JVM's. Plain tests may count on changing it, and it is put back after their launch. */
    @Replaces(Locale.class)
    public static void setDefault(Locale locale) {
        if (Machine.current().runsTests()) {
            Locale.setDefault(locale);
        }
    }

    @Replaces(Locale.class)
    public static void setDefault(Locale.Category category, Locale locale) {
        if (Machine.current().runsTests()) {
            Locale.setDefault(category, locale);
        }
    }

    @Replaces(System.class)
    public static System.Logger getLogger(String name) {
        return new SimSystemLogger(name);
    }
}
