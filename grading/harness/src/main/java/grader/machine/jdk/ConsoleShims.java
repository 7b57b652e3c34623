package grader.machine.jdk;

import grader.machine.Machine;
import java.io.IOError;
import java.io.IOException;
import java.io.PrintStream;
import org.jspecify.annotations.Nullable;

/** {@link IO}, which reaches {@code System.out} and {@code System.in} from inside the JDK. */
public final class ConsoleShims {
    private ConsoleShims() {}

    @Replaces(IO.class)
    public static void println(@Nullable Object value) {
        SystemShims.out().println(value);
    }

    @Replaces(IO.class)
    public static void println() {
        SystemShims.out().println();
    }

    @Replaces(IO.class)
    public static void print(@Nullable Object value) {
        PrintStream out = SystemShims.out();
        out.print(value);
        out.flush();
    }

    @Replaces(IO.class)
    public static @Nullable String readln() {
        try {
            return Machine.current().keyboard().lines().readLine();
        } catch (IOException e) {
            throw new IOError(e);
        }
    }

    @Replaces(IO.class)
    public static @Nullable String readln(@Nullable String prompt) {
        print(prompt);
        return readln();
    }
}
