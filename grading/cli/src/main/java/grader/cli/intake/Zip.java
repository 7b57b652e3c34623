package grader.cli.intake;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.SeekableByteChannel;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.Set;
import java.util.zip.CRC32;
import java.util.zip.ZipException;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.compress.archivers.zip.ZipMethod;
import org.apache.commons.io.input.ChecksumInputStream;

/** An open zip, which several threads may read. */
final class Zip implements Closeable {
    record Entry(String path, boolean renamed, ZipArchiveEntry header) {}

    /** The entry needs a password. */
    static final class EncryptedException extends IOException {}

    private static final Set<ZipMethod> METHODS =
            EnumSet.of(ZipMethod.STORED, ZipMethod.DEFLATED, ZipMethod.ENHANCED_DEFLATED, ZipMethod.BZIP2);

    private final SeekableByteChannel channel;
    private final ZipFile file;

    private Zip(SeekableByteChannel channel, ZipFile file) {
        this.channel = channel;
        this.file = file;
    }

    /** @param index the limit on its list of entries, which is held in memory */
    static Zip open(Item item, Limit.Meter index) throws IOException {
        var channel = new MeteredChannel(
                item instanceof DiskItem disk ? Files.newByteChannel(disk.path()) : Spool.of(item), index);
        try {
            ZipFile file = ZipFile.builder()
                    .setSeekableByteChannel(channel)
                    .setIgnoreLocalFileHeader(true)
                    .get();
            channel.stopMetering();
            return new Zip(channel, file);
        } catch (IOException | RuntimeException e) {
            channel.close();
            if (e instanceof Limit.Exceeded exceeded) {
                throw exceeded;
            }
            throw new IOException(e);
        }
    }

    Item root(String name) {
        var entries = new ArrayList<Entry>();
        for (ZipArchiveEntry header : Collections.list(file.getEntries())) {
            String written = EntryNames.decode(header);
            String path = EntryNames.confine(written);
            entries.add(new Entry(path, !Names.composed(written).endsWith(path), header));
        }
        return new ZipItem(this, name, Item.Kind.FOLDER, entries, 0);
    }

    /** The stream fails at its end if the content was damaged. */
    InputStream read(ZipArchiveEntry header) throws IOException {
        if (header.getGeneralPurposeBit().usesEncryption()) {
            throw new EncryptedException();
        }
        if (!METHODS.contains(ZipMethod.getMethodByCode(header.getMethod()))) {
            throw new ZipException("Unknown compression method");
        }
        synchronized (channel) { // the library's own lock, which it does not take to find an entry's data
            try {
                return ChecksumInputStream.builder()
                        .setInputStream(file.getInputStream(header))
                        .setChecksum(new CRC32())
                        .setExpectedChecksumValue(header.getCrc())
                        .setCountThreshold(header.getSize())
                        .get();
            } catch (RuntimeException damaged) {
                throw new IOException(damaged);
            }
        }
    }

    @Override
    public void close() throws IOException {
        file.close();
    }
}
