package grader.cli.intake;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.NonWritableChannelException;
import java.nio.channels.SeekableByteChannel;
import org.jspecify.annotations.Nullable;

/** Limits how much is read while a zip is being opened, and so how much memory its list of entries can take. */
final class MeteredChannel implements SeekableByteChannel {
    private final SeekableByteChannel channel;
    private Limit.@Nullable Meter meter;

    MeteredChannel(SeekableByteChannel channel, Limit.Meter meter) {
        this.channel = channel;
        this.meter = meter;
    }

    void stopMetering() {
        meter = null;
    }

    @Override
    public int read(ByteBuffer buffer) throws IOException {
        if (meter != null) {
            meter.add(buffer.remaining());
        }
        return channel.read(buffer);
    }

    @Override
    public long position() throws IOException {
        return channel.position();
    }

    @Override
    public SeekableByteChannel position(long position) throws IOException {
        channel.position(position);
        return this;
    }

    @Override
    public long size() throws IOException {
        return channel.size();
    }

    @Override
    public int write(ByteBuffer buffer) {
        throw new NonWritableChannelException();
    }

    @Override
    public SeekableByteChannel truncate(long size) {
        throw new NonWritableChannelException();
    }

    @Override
    public boolean isOpen() {
        return channel.isOpen();
    }

    @Override
    public void close() throws IOException {
        channel.close();
    }
}
