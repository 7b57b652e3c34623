package grader.cli.intake;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.channels.SeekableByteChannel;
import java.nio.file.Files;
import java.nio.file.StandardOpenOption;
import org.apache.commons.compress.utils.SeekableInMemoryByteChannel;

/** A copy of a zip that is inside another, as a zip can only be read by seeking. */
final class Spool {
    private static final int IN_MEMORY = 4 << 20;

    private Spool() {}

    /** Copies the declared size at most. A full disk is no fault of the upload, so it is thrown unchecked. */
    static SeekableByteChannel of(Item item) throws IOException {
        try (InputStream content = item.open()) {
            if (item.size() <= IN_MEMORY) {
                return new SeekableInMemoryByteChannel(content.readNBytes((int) Math.max(0, item.size())));
            }
            SeekableByteChannel copy = temporaryFile();
            try {
                byte[] block = new byte[1 << 16];
                long left = item.size();
                for (int count; left > 0 && (count = content.read(block)) >= 0; left -= count) {
                    append(copy, ByteBuffer.wrap(block, 0, count));
                }
                return copy;
            } catch (IOException | RuntimeException e) {
                copy.close();
                throw e;
            }
        }
    }

    private static SeekableByteChannel temporaryFile() {
        try {
            return Files.newByteChannel(
                    Files.createTempFile("grade", ".zip"),
                    StandardOpenOption.READ,
                    StandardOpenOption.WRITE,
                    StandardOpenOption.DELETE_ON_CLOSE);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static void append(SeekableByteChannel file, ByteBuffer block) {
        try {
            while (block.hasRemaining()) {
                file.write(block);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
