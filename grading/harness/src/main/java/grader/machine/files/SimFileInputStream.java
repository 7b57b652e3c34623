package grader.machine.files;

import java.io.File;
import java.io.FileInputStream;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.StandardOpenOption;

/** The twin of {@link FileInputStream}. */
public class SimFileInputStream extends InputStream {
    private final FileChannel channel;
    private final InputStream bytes;

    public SimFileInputStream(String name) throws FileNotFoundException {
        this(Streams.open(name, StandardOpenOption.READ));
    }

    public SimFileInputStream(File file) throws FileNotFoundException {
        this(file.getPath());
    }

    SimFileInputStream(FileChannel channel) {
        this.channel = channel;
        bytes = Channels.newInputStream(channel);
    }

    public FileChannel getChannel() {
        return channel;
    }

    @Override
    public int read() throws IOException {
        Streams.checkOpen(channel);
        return bytes.read();
    }

    @Override
    public int read(byte[] into, int offset, int length) throws IOException {
        Streams.checkOpen(channel);
        return bytes.read(into, offset, length);
    }

    @Override
    public int available() throws IOException {
        Streams.checkOpen(channel);
        return bytes.available();
    }

    @Override
    public void close() throws IOException {
        channel.close();
    }
}
