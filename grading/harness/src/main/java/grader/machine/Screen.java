package grader.machine;

import grader.results.Outcome;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What the program prints, on {@code System.out} and {@code System.err} alike, as a terminal shows both. */
public final class Screen {
    private static final int MAX_CHARACTERS = 2_000_000;
    private static final int MAX_CHARACTERS_IN_A_TEST = 16_000_000;

    /**
     * What {@code Object.toString} prints after the name of an array's type or of a class, which changes at every run
     * of the JVM. A row of a grid drawn with {@code @} and digits has no such name.
     */
    private static final Pattern ADDRESS = Pattern.compile("@(?=[0-9a-f])(?:(?<=\\[[ZBCSIJFD]@)[0-9a-f]+"
            + "|(?<=[\\p{L}$][\\d_]{0,3};?@)[1-9a-f][0-9a-f]{3,})"
            + "|\\$\\$Lambda[$/0-9a-fx]*@[0-9a-f]+");

    /** What stands for every address. */
    public static final String SOME_ADDRESS = "@1b6d3586";

    private final Meter meter;
    private final StringBuilder text = new StringBuilder();
    private final ByteArrayOutputStream undecoded = new ByteArrayOutputStream(0);
    private final List<Typed> typed = new ArrayList<>();
    private int room = MAX_CHARACTERS;
    private @Nullable PrintStream out;
    private @Nullable PrintStream err;

    private record Typed(int offset, String line) {}

    Screen(Meter meter) {
        this.meter = meter;
    }

    public PrintStream out() {
        if (out == null) {
            out = new ScreenStream(this);
        }
        return out;
    }

    public PrintStream err() {
        if (err == null) {
            err = new ScreenStream(this);
        }
        return err;
    }

    public void setOut(PrintStream stream) {
        out = stream;
    }

    public void setErr(PrintStream stream) {
        err = stream;
    }

    public void print(String more) {
        admit(more.length());
        decode();
        text.append(more);
    }

    public void write(byte[] bytes, int offset, int length) {
        admit(length);
        undecoded.write(bytes, offset, length);
    }

    /** All that was printed during the last call. */
    public String printed() {
        decode();
        return steady(text.toString());
    }

    /** The part of it that came after that many lines were typed, and before the next. */
    public String printedAfter(int lines) {
        decode();
        if (lines > typed.size()) {
            return "";
        }
        int from = lines == 0 ? 0 : typed.get(lines - 1).offset();
        return steady(
                text.substring(from, lines < typed.size() ? typed.get(lines).offset() : text.length()));
    }

    public List<String> typedLines() {
        return typed.stream().map(Typed::line).toList();
    }

    public static String withoutAddresses(String shown) {
        return shown.indexOf('@') < 0 ? shown : ADDRESS.matcher(shown).replaceAll(SOME_ADDRESS);
    }

    void echo(String line) {
        decode();
        typed.add(new Typed(text.length(), line));
    }

    /** A whole test makes many calls, and a right answer may trace each of them. */
    void widenForTest() {
        room = MAX_CHARACTERS_IN_A_TEST;
    }

    void clear() {
        text.setLength(0);
        undecoded.reset();
        typed.clear();
    }

    private void admit(int length) {
        meter.throwIfStopped();
        if ((long) text.length() + undecoded.size() + length > room) {
            throw meter.halt(Outcome.TOO_MUCH_OUTPUT, "");
        }
    }

    private void decode() {
        if (undecoded.size() > 0) {
            text.append(undecoded.toString(StandardCharsets.UTF_8));
            undecoded.reset();
        }
    }

    /** The same on every system, and at every run. */
    private static String steady(String shown) {
        return withoutAddresses(shown.indexOf('\r') < 0 ? shown : shown.replace("\r\n", "\n"));
    }
}
