package grader.machine;

import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;

/** {@code System.out}. The commonest calls go straight to the screen, without being encoded and decoded. */
final class ScreenStream extends PrintStream {
    private final Screen screen;
    private boolean closed;

    ScreenStream(Screen screen) {
        super(OutputStream.nullOutputStream(), false, StandardCharsets.UTF_8);
        this.screen = screen;
    }

    @Override
    public void write(int b) {
        write(new byte[] {(byte) b}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) {
        if (!closed) {
            screen.write(bytes, offset, length);
        }
    }

    @Override
    public void print(@Nullable String text) {
        if (!closed) {
            screen.print(text == null ? "null" : text);
        }
    }

    @Override
    public void print(char character) {
        print(String.valueOf(character));
    }

    @Override
    public void print(int number) {
        print(String.valueOf(number));
    }

    @Override
    public void print(@Nullable Object value) {
        print(String.valueOf(value));
    }

    @Override
    public void println() {
        print("\n");
    }

    @Override
    public void println(@Nullable String text) {
        print(text);
        println();
    }

    @Override
    public void println(@Nullable Object value) {
        println(String.valueOf(value));
    }

    @Override
    public void println(char character) {
        println(String.valueOf(character));
    }

    @Override
    public void println(int number) {
        println(String.valueOf(number));
    }

    @Override
    public PrintStream format(String format, @Nullable Object... arguments) {
        Machine.current().meter().formatted();
        return super.format(format, arguments);
    }

    @Override
    public void close() {
        closed = true;
    }
}
