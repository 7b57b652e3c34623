package grader.machine.files;

import static java.util.Objects.requireNonNull;

import grader.machine.Machine;
import java.io.File;
import java.io.FileDescriptor;
import java.io.FileNotFoundException;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.StandardOpenOption;
import org.jspecify.annotations.Nullable;

/** The twin of {@link FileOutputStream}. */
public class SimFileOutputStream extends OutputStream {
    /** Null for the console. */
    private final @Nullable FileChannel channel;

    public SimFileOutputStream(String name) throws FileNotFoundException {
        this(name, false);
    }

    public SimFileOutputStream(String name, boolean append) throws FileNotFoundException {
        this(Streams.open(
                name,
                StandardOpenOption.WRITE,
                StandardOpenOption.CREATE,
                append ? StandardOpenOption.APPEND : StandardOpenOption.TRUNCATE_EXISTING));
    }

    public SimFileOutputStream(File file) throws FileNotFoundException {
        this(file, false);
    }

    public SimFileOutputStream(File file, boolean append) throws FileNotFoundException {
        this(file.getPath(), append);
    }

    /** The usual way to get UTF-8 on Windows. */
    public SimFileOutputStream(FileDescriptor console) {
        channel = null;
    }

    SimFileOutputStream(FileChannel channel) {
        this.channel = channel;
    }

    public FileChannel getChannel() {
        return requireNonNull(channel);
    }

    @Override
    public void write(int b) throws IOException {
        put(new byte[] {(byte) b}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
        put(bytes, offset, length);
    }

    @Override
    public void close() throws IOException {
        if (channel != null) {
            channel.close();
        }
    }

    private void put(byte[] bytes, int offset, int length) throws IOException {
        if (channel == null) {
            Machine.current().screen().write(bytes, offset, length);
        } else if (length != 0) {
            Streams.checkOpen(channel);
            channel.write(ByteBuffer.wrap(bytes, offset, length));
        }
    }
}
