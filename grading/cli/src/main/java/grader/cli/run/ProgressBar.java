package grader.cli.run;

import java.io.Console;
import java.io.PrintWriter;

/** One line that is drawn again and again, then wiped. It is plain ASCII, which every console shows. */
final class ProgressBar implements AutoCloseable {
    private static final int WIDTH = 30;

    private final PrintWriter screen;
    private final int total;
    private int done;
    private int drawn;

    ProgressBar(PrintWriter screen, int total) {
        this.screen = screen;
        this.total = total;
        draw();
    }

    /** Shows nothing in a log or a pipe. */
    static ProgressBar onTerminal(PrintWriter screen, int total) {
        Console console = System.console();
        return new ProgressBar(
                console != null && console.isTerminal() ? screen : new PrintWriter(PrintWriter.nullWriter()), total);
    }

    synchronized void advance() {
        done++;
        draw();
    }

    private void draw() {
        int filled = WIDTH * done / Math.max(1, total);
        String line = '[' + "#".repeat(filled) + "-".repeat(WIDTH - filled) + "] " + done + '/' + total;
        drawn = line.length();
        screen.append('\r').append(line).flush();
    }

    @Override
    public synchronized void close() {
        screen.append('\r').append(" ".repeat(drawn)).append('\r').flush();
    }
}
