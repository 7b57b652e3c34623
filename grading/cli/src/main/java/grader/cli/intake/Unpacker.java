package grader.cli.intake;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.SeekableByteChannel;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.apache.commons.compress.archivers.ArchiveEntry;
import org.apache.commons.compress.archivers.sevenz.SevenZArchiveEntry;
import org.apache.commons.compress.archivers.sevenz.SevenZFile;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;
import org.apache.commons.compress.archivers.zip.UnixStat;
import org.apache.commons.compress.compressors.CompressorStreamFactory;
import org.apache.commons.compress.utils.BoundedSeekableByteChannelInputStream;
import org.apache.commons.io.function.IOConsumer;
import org.apache.commons.io.input.ProxyInputStream;
import org.jspecify.annotations.Nullable;

/** A tar or a 7z can only be read from start to end, so its files are laid end to end in one temporary file. */
final class Unpacker {
    /** Enough for the strongest setting of xz. */
    private static final int DECODER_KILOBYTES = 128 << 10;

    /** What an entry weighs in a zip's list, besides its name. */
    private static final int BYTES_PER_ENTRY = 46;

    private static final int TAR_HEADER = 512;

    private final List<Archive.Entry> entries = new ArrayList<>();
    private final SeekableByteChannel storage = Spool.temporaryFile();
    private final Limit.Meter index;
    private final Limit.Meter unpacked;

    private Unpacker(Limit.Meter index, Limit.Meter unpacked) {
        this.index = index;
        this.unpacked = unpacked;
    }

    static Archive tar(Item item, Limit.Meter index, Limit.Meter unpacked) throws IOException {
        return new Unpacker(index, unpacked).fill(unpacker -> unpacker.readTar(item));
    }

    static Archive sevenZ(Item item, Limit.Meter index, Limit.Meter unpacked) throws IOException {
        return new Unpacker(index, unpacked).fill(unpacker -> unpacker.readSevenZ(item));
    }

    private Archive fill(IOConsumer<Unpacker> reader) throws IOException {
        try {
            reader.accept(this);
            return new Archive(entries, storage);
        } catch (IOException | RuntimeException e) {
            storage.close();
            throw e;
        }
    }

    private void readTar(Item item) throws IOException {
        try (InputStream file = new BufferedInputStream(item.open());
                InputStream plain = Signature.of(item) == Signature.TAR
                        ? file
                        : new BufferedInputStream(new CompressorStreamFactory(true, DECODER_KILOBYTES)
                                .createCompressorInputStream(file))) {
            plain.mark(TAR_HEADER);
            if (Signature.of(plain.readNBytes(TAR_HEADER)) != Signature.TAR) {
                throw new Archive.UnsupportedException();
            }
            plain.reset();
            var headers = new HeaderGuard(plain);
            var tar = new TarArchiveInputStream(headers, StandardCharsets.UTF_8.name());
            for (TarArchiveEntry header; (header = tar.getNextEntry()) != null; headers.expectHeader()) {
                headers.expectContent();
                boolean special = header.isFIFO() || header.isBlockDevice() || header.isCharacterDevice();
                add(header, special || header.isSymbolicLink() || header.isLink(), tar::read);
            }
            // The checksum of a compressed file comes at its very end.
            for (long skipped; (skipped = plain.readNBytes(1 << 16).length) > 0; ) {
                unpacked.add(skipped);
            }
        }
    }

    private void readSevenZ(Item item) throws IOException {
        try (SeekableByteChannel channel = Spool.seekable(item);
                SevenZFile file = SevenZFile.builder()
                        .setSeekableByteChannel(channel)
                        .setMaxMemoryLimitKiB(DECODER_KILOBYTES)
                        .get()) {
            for (SevenZArchiveEntry header; (header = file.getNextEntry()) != null; ) {
                int unixMode = header.getWindowsAttributes() >>> 16;
                add(header, (unixMode & UnixStat.FILE_TYPE_FLAG) == UnixStat.LINK_FLAG, file::read);
            }
        }
    }

    private void add(ArchiveEntry header, boolean link, Spool.Source content) throws IOException {
        String name = Objects.requireNonNullElse(header.getName(), "_") + (header.isDirectory() ? "/" : "");
        index.add(BYTES_PER_ENTRY + name.length());
        unpacked.add(header.getSize());
        long start = storage.size();
        long size = Spool.append(content, header.getSize(), storage);
        entries.add(Archive.Entry.of(
                name, link, size, () -> new BoundedSeekableByteChannelInputStream(start, size, storage)));
    }

    /** The library reads a tar's header into memory, however long its name claims to be. */
    private final class HeaderGuard extends ProxyInputStream {
        private Limit.@Nullable Meter header = Limit.ARCHIVE_INDEX.meter();

        HeaderGuard(InputStream tar) {
            super(tar);
        }

        void expectHeader() {
            header = Limit.ARCHIVE_INDEX.meter();
        }

        void expectContent() {
            header = null;
        }

        @Override
        protected void afterRead(int count) {
            if (header != null) {
                header.add(count);
                unpacked.add(count);
            }
        }
    }
}
