package grader.machine.files;

import java.io.DataInputStream;
import java.io.DataOutput;
import java.io.DataOutputStream;
import java.io.File;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.StandardOpenOption;

/** The twin of {@link RandomAccessFile}. Neither of its streams has a buffer, so they share one position. */
public class SimRandomAccessFile extends DataInputStream implements DataOutput {
    private final FileChannel channel;
    private final boolean writable;
    private final DataOutputStream out;

    public SimRandomAccessFile(String name, String mode) throws FileNotFoundException {
        this(open(name, mode), !mode.equals("r"));
    }

    public SimRandomAccessFile(File file, String mode) throws FileNotFoundException {
        this(file.getPath(), mode);
    }

    private SimRandomAccessFile(FileChannel channel, boolean writable) {
        super(new SimFileInputStream(channel));
        this.channel = channel;
        this.writable = writable;
        out = new DataOutputStream(new SimFileOutputStream(channel));
    }

    public FileChannel getChannel() {
        return channel;
    }

    public long getFilePointer() throws IOException {
        Streams.checkOpen(channel);
        return channel.position();
    }

    public void seek(long position) throws IOException {
        if (position < 0) {
            throw new IOException("Negative seek offset");
        }
        Streams.checkOpen(channel);
        channel.position(position);
    }

    public long length() throws IOException {
        Streams.checkOpen(channel);
        return channel.size();
    }

    public void setLength(long length) throws IOException {
        checkWritable();
        if (length > length()) {
            channel.write(ByteBuffer.allocate(1), length - 1);
        } else {
            channel.truncate(length);
        }
    }

    @Override
    public void write(int b) throws IOException {
        checkWritable();
        out.write(b);
    }

    @Override
    public void write(byte[] bytes) throws IOException {
        checkWritable();
        out.write(bytes);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
        checkWritable();
        out.write(bytes, offset, length);
    }

    @Override
    public void writeBoolean(boolean value) throws IOException {
        checkWritable();
        out.writeBoolean(value);
    }

    @Override
    public void writeByte(int value) throws IOException {
        checkWritable();
        out.writeByte(value);
    }

    @Override
    public void writeShort(int value) throws IOException {
        checkWritable();
        out.writeShort(value);
    }

    @Override
    public void writeChar(int value) throws IOException {
        checkWritable();
        out.writeChar(value);
    }

    @Override
    public void writeInt(int value) throws IOException {
        checkWritable();
        out.writeInt(value);
    }

    @Override
    public void writeLong(long value) throws IOException {
        checkWritable();
        out.writeLong(value);
    }

    @Override
    public void writeFloat(float value) throws IOException {
        checkWritable();
        out.writeFloat(value);
    }

    @Override
    public void writeDouble(double value) throws IOException {
        checkWritable();
        out.writeDouble(value);
    }

    @Override
    public void writeBytes(String text) throws IOException {
        checkWritable();
        out.writeBytes(text);
    }

    @Override
    public void writeChars(String text) throws IOException {
        checkWritable();
        out.writeChars(text);
    }

    @Override
    public void writeUTF(String text) throws IOException {
        checkWritable();
        out.writeUTF(text);
    }

    private void checkWritable() throws IOException {
        if (!writable) {
            throw new IOException("Bad file descriptor");
        }
    }

    private static FileChannel open(String name, String mode) throws FileNotFoundException {
        return switch (mode) {
            case "r" -> Streams.open(name, StandardOpenOption.READ);
            case "rw", "rws", "rwd" ->
                Streams.open(name, StandardOpenOption.READ, StandardOpenOption.WRITE, StandardOpenOption.CREATE);
            default ->
                throw new IllegalArgumentException(
                        "Illegal mode \"" + mode + "\" must be one of \"r\", \"rw\", \"rws\", or \"rwd\"");
        };
    }
}
