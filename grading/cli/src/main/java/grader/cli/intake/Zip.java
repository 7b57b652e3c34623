package grader.cli.intake;

import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.SeekableByteChannel;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.zip.CRC32;
import java.util.zip.ZipException;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.compress.archivers.zip.ZipMethod;
import org.apache.commons.io.input.ChecksumInputStream;

/** Opens a zip or a jar, whose entries are read in place. */
final class Zip {
    private static final Set<ZipMethod> METHODS =
            EnumSet.of(ZipMethod.STORED, ZipMethod.DEFLATED, ZipMethod.ENHANCED_DEFLATED, ZipMethod.BZIP2);

    private Zip() {}

    /** @param index the limit on its list of entries, which is held in memory */
    static Archive open(Item item, Limit.Meter index) throws IOException {
        var channel = new MeteredChannel(Spool.seekable(item), index);
        try {
            ZipFile file = ZipFile.builder()
                    .setSeekableByteChannel(channel)
                    .setIgnoreLocalFileHeader(true)
                    .get();
            channel.stopMetering();
            List<Archive.Entry> entries = Collections.list(file.getEntries()).stream()
                    .map(header -> Archive.Entry.of(
                            EntryNames.decode(header),
                            header.isUnixSymlink(),
                            header.getSize(),
                            () -> read(file, channel, header)))
                    .toList();
            return new Archive(entries, file);
        } catch (IOException | RuntimeException e) {
            channel.close();
            if (e instanceof Limit.Exceeded exceeded) {
                throw exceeded;
            }
            throw new IOException(e);
        }
    }

    /** The stream fails at its end if the content was damaged. */
    private static InputStream read(ZipFile file, SeekableByteChannel channel, ZipArchiveEntry header)
            throws IOException {
        if (header.getGeneralPurposeBit().usesEncryption()) {
            throw new Archive.EncryptedException();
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
}
