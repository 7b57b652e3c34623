package grader.machine;

import grader.results.Outcome;
import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** {@code System.in}: a terminal, which gives one line for each read and nothing ahead, or else a pipe. */
public final class Keyboard extends InputStream {
    private static final long MILLIS_TO_TYPE = 3_000;

    /** A program that keeps asking whether a line is ready is waiting for one. */
    private static final int LOOKS_BEFORE_TYPING = 10_000;

    private final Meter meter;
    private final Screen screen;
    private final VirtualClock clock;
    private final Deque<String> toType = new ArrayDeque<>();
    private ByteArrayInputStream ready = new ByteArrayInputStream(new byte[0]);
    private InputStream systemIn = this;
    private @Nullable BufferedReader lines;
    private boolean piped;
    private int linesRead;
    private int emptyLooks;
    private boolean closed;
    private boolean readAfterClose;
    private boolean consoleAsked;

    Keyboard(Meter meter, Screen screen, VirtualClock clock) {
        this.meter = meter;
        this.screen = screen;
        this.clock = clock;
    }

    public void type(List<String> lines) {
        toType.addAll(lines);
    }

    public void pipe(String text) {
        ready = new ByteArrayInputStream(text.getBytes(StandardCharsets.UTF_8));
        piped = true;
    }

    /** Stops the program when nothing is left to type: a {@code Scanner} would swallow an exception. */
    public String takeLine() {
        meter.throwIfStopped();
        String line = toType.poll();
        if (line == null) {
            throw meter.halt(Outcome.OUT_OF_INPUT, "");
        }
        linesRead++;
        screen.echo(line);
        clock.sleep(MILLIS_TO_TYPE);
        return line;
    }

    @Override
    public int read() throws IOException {
        fill();
        return ready.read();
    }

    @Override
    public int read(byte[] bytes, int offset, int length) throws IOException {
        if (length == 0) {
            return 0;
        }
        fill();
        return ready.read(bytes, offset, length);
    }

    @Override
    public int available() {
        if (!piped && ready.available() == 0 && ++emptyLooks > LOOKS_BEFORE_TYPING) {
            typeLine();
        }
        return ready.available();
    }

    @Override
    public void close() {
        closed = true;
    }

    /** Forgets what a test typed. A stream that it set as {@code System.in} stays, as in plain JUnit. */
    void forget() {
        toType.clear();
        ready = new ByteArrayInputStream(new byte[0]);
        lines = systemIn == this ? null : lines;
        piped = false;
        linesRead = 0;
        closed = false;
        readAfterClose = false;
        consoleAsked = false;
    }

    /** A look or two in each of many calls is no wait. */
    void rest() {
        emptyLooks = 0;
    }

    public InputStream systemIn() {
        return systemIn;
    }

    public void setSystemIn(InputStream stream) {
        if (stream != systemIn) {
            lines = null;
        }
        systemIn = stream;
    }

    /**
     * The reader behind {@code IO.readln}, which reads ahead as the JDK's does. The JDK's would stay on the first
     * {@code System.in} for good, and fail right work in every test but the first that sets one.
     */
    public BufferedReader lines() {
        if (lines == null) {
            lines = new BufferedReader(new InputStreamReader(systemIn, StandardCharsets.UTF_8));
        }
        return lines;
    }

    public int linesRead() {
        return linesRead;
    }

    public boolean isClosed() {
        return closed;
    }

    public boolean wasReadAfterClose() {
        return readAfterClose;
    }

    public void noteConsoleAsked() {
        consoleAsked = true;
    }

    public boolean wasConsoleAsked() {
        return consoleAsked;
    }

    private void fill() throws IOException {
        if (closed) {
            readAfterClose = true;
            throw new IOException("Stream closed");
        }
        if (!piped && ready.available() == 0) {
            typeLine();
        }
        emptyLooks = 0;
    }

    private void typeLine() {
        ready = new ByteArrayInputStream((takeLine() + "\n").getBytes(StandardCharsets.UTF_8));
    }
}
