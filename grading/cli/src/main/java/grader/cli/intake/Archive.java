package grader.cli.intake;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import org.apache.commons.compress.MemoryLimitException;
import org.apache.commons.compress.PasswordRequiredException;
import org.apache.commons.io.function.IOSupplier;

/** An open zip, jar, tar or 7z, which several threads may read. */
record Archive(List<Entry> entries, Closeable storage) implements Closeable {
    /** @param renamed whether its name had backslashes or led out of the archive */
    record Entry(String path, boolean renamed, Item.Kind kind, long size, IOSupplier<InputStream> content) {
        /** @param name as the archive has it; a folder's ends with a slash */
        static Entry of(String name, boolean link, long size, IOSupplier<InputStream> content) {
            String path = EntryNames.confine(name);
            boolean renamed = !FileNames.composed(name).endsWith(path);
            return new Entry(path, renamed, link ? Item.Kind.LINK : Item.Kind.FILE, size, content);
        }
    }

    /** It needs a password. */
    static final class EncryptedException extends IOException {}

    /** It is of a kind that we do not open. */
    static final class UnsupportedException extends IOException {}

    /**
     * Goes by the content, as people change an archive's extension to get it past an upload form.
     *
     * @param index the limit on its list of entries, which is held in memory
     * @param unpacked the limit on the content of a tar or a 7z
     */
    static Archive open(Item item, Limit.Meter index, Limit.Meter unpacked) throws IOException {
        try {
            return switch (Signature.of(item)) {
                case TAR, COMPRESSED -> Unpacker.tar(item, index, unpacked);
                case SEVEN_Z -> Unpacker.sevenZ(item, index, unpacked);
                case RAR -> throw new UnsupportedException();
                default -> Zip.open(item, index);
            };
        } catch (PasswordRequiredException _) {
            throw new EncryptedException();
        } catch (MemoryLimitException | org.tukaani.xz.MemoryLimitException _) {
            throw new UnsupportedException();
        } catch (Limit.Exceeded | UncheckedIOException notDamage) {
            throw notDamage;
        } catch (RuntimeException damaged) {
            throw new IOException(damaged);
        }
    }

    Item root(String name) {
        return ArchiveItem.folder(name, entries);
    }

    @Override
    public void close() throws IOException {
        storage.close();
    }
}
