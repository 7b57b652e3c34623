package grader.cli.intake;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.channels.SeekableByteChannel;
import java.nio.file.Files;
import java.nio.file.StandardOpenOption;
import org.apache.commons.compress.utils.SeekableInMemoryByteChannel;

/** Temporary copies of what must be read by seeking. A full disk is no fault of the upload, so it is thrown unchecked. */
final class Spool {
    private static final int IN_MEMORY = 4 << 20;

    /** As {@link InputStream#read(byte[], int, int)}. */
    interface Source {
        int read(byte[] block, int offset, int length) throws IOException;
    }

    private Spool() {}

    /** The file itself if it is on disk; else a copy, of its declared size at most. */
    static SeekableByteChannel seekable(Item item) throws IOException {
        if (item instanceof DiskItem disk) {
            return Files.newByteChannel(disk.path());
        }
        if (item.size() <= IN_MEMORY) {
            return new SeekableInMemoryByteChannel(item.read((int) Math.max(0, item.size())));
        }
        SeekableByteChannel copy = temporaryFile();
        try (InputStream content = item.open()) {
            append(content::read, item.size(), copy);
            return copy.position(0);
        } catch (IOException | RuntimeException e) {
            copy.close();
            throw e;
        }
    }

    /** Returns the number of bytes copied. */
    static long append(Source source, long most, SeekableByteChannel file) throws IOException {
        byte[] block = new byte[Math.clamp(most, 0, 1 << 16)];
        long copied = 0;
        while (copied < most) {
            int count = source.read(block, 0, (int) Math.min(block.length, most - copied));
            if (count < 0) {
                break;
            }
            write(file, ByteBuffer.wrap(block, 0, count));
            copied += count;
        }
        return copied;
    }

    static SeekableByteChannel temporaryFile() {
        try {
            return Files.newByteChannel(
                    Files.createTempFile("grade", ".tmp"),
                    StandardOpenOption.READ,
                    StandardOpenOption.WRITE,
                    StandardOpenOption.DELETE_ON_CLOSE);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static void write(SeekableByteChannel file, ByteBuffer block) {
        try {
            while (block.hasRemaining()) {
                file.write(block);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
