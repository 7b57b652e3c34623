package grader.cli.intake;

import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.channels.SeekableByteChannel;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.zip.InflaterInputStream;
import org.apache.commons.io.IOUtils;
import org.eclipse.jgit.internal.storage.dfs.DfsObjDatabase;
import org.eclipse.jgit.internal.storage.dfs.DfsOutputStream;
import org.eclipse.jgit.internal.storage.dfs.DfsPackDescription;
import org.eclipse.jgit.internal.storage.dfs.DfsReaderOptions;
import org.eclipse.jgit.internal.storage.dfs.DfsRepositoryDescription;
import org.eclipse.jgit.internal.storage.dfs.InMemoryRepository;
import org.eclipse.jgit.internal.storage.dfs.ReadableChannel;
import org.eclipse.jgit.internal.storage.pack.PackExt;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.lib.ObjectReader;
import org.eclipse.jgit.util.RawParseUtils;

/**
 * The objects of a {@code .git} folder, on disk or in an archive. JGit is shown its packs and nothing else: a
 * repository's settings can run commands, or point to other folders.
 */
final class GitObjects extends DfsObjDatabase {
    private static final int OBJECT_BYTES = 2 << 20;

    private final Map<String, Item> loose = new HashMap<>();
    private final Map<String, Item> packFiles = new HashMap<>();
    private final Map<String, SeekableByteChannel> opened = new HashMap<>();
    private final Limit.Meter bytes;
    private final ObjectReader packs;

    GitObjects(Item git, Limit.Meter bytes) throws IOException {
        // JGit has one cache for all repositories, and tells them apart by name.
        var name = new DfsRepositoryDescription(UUID.randomUUID().toString());
        super(new InMemoryRepository(name), new DfsReaderOptions().setStreamFileThreshold(OBJECT_BYTES));
        this.bytes = bytes;
        for (Item folder : git.at("objects").orElseThrow().children()) {
            for (Item file : folder.children()) {
                if (file.kind() == Item.Kind.FILE && folder.name().equals("pack")) {
                    packFiles.put(file.name(), file);
                } else if (file.kind() == Item.Kind.FILE) {
                    loose.put(folder.name() + file.name(), file);
                }
            }
        }
        packs = newReader();
    }

    boolean holds(ObjectId id) throws IOException {
        return loose.containsKey(id.name()) || packs.has(id);
    }

    byte[] read(ObjectId id) throws IOException {
        Item file = loose.get(id.name());
        byte[] content = file == null ? packs.open(id).getCachedBytes(OBJECT_BYTES) : readLoose(file);
        bytes.add(content.length);
        return content;
    }

    /** Deflated, after a header that ends with a zero. */
    private static byte[] readLoose(Item file) throws IOException {
        try (InputStream stream = new InflaterInputStream(file.open())) {
            byte[] whole = stream.readNBytes(OBJECT_BYTES);
            return Arrays.copyOfRange(whole, RawParseUtils.next(whole, 0, '\0'), whole.length);
        }
    }

    @Override
    protected List<DfsPackDescription> listPacks() {
        var descriptions = new ArrayList<DfsPackDescription>();
        for (String name : packFiles.keySet()) {
            if (name.endsWith(".pack")) {
                var pack = new DfsPackDescription(getRepository().getDescription(), name, PackSource.GC);
                pack.addFileExt(PackExt.PACK);
                pack.addFileExt(PackExt.INDEX);
                descriptions.add(pack);
            }
        }
        return descriptions;
    }

    @Override
    protected ReadableChannel openFile(DfsPackDescription pack, PackExt kind) throws IOException {
        String name = pack.getFileName(kind);
        Item file = packFiles.get(name);
        if (file == null) {
            throw new FileNotFoundException(name);
        }
        SeekableByteChannel channel = opened.get(name);
        if (channel == null) {
            bytes.add(file.size());
            channel = Spool.seekable(file);
            opened.put(name, channel);
        }
        return new SharedFile(channel.position(0));
    }

    @Override
    public void close() {
        packs.close();
        opened.values().forEach(IOUtils::closeQuietly);
    }

    @Override
    public long getApproximateObjectCount() {
        return loose.size();
    }

    @Override
    protected DfsPackDescription newPack(PackSource source) {
        throw new UnsupportedOperationException();
    }

    @Override
    protected void commitPackImpl(Collection<DfsPackDescription> added, Collection<DfsPackDescription> replaced) {
        throw new UnsupportedOperationException();
    }

    @Override
    protected void rollbackPack(Collection<DfsPackDescription> added) {
        throw new UnsupportedOperationException();
    }

    @Override
    protected DfsOutputStream writeFile(DfsPackDescription pack, PackExt kind) {
        throw new UnsupportedOperationException();
    }

    /** JGit opens a pack again for each block that it reads, so the file stays open until the end. */
    private record SharedFile(SeekableByteChannel channel) implements ReadableChannel {
        @Override
        public int read(ByteBuffer buffer) throws IOException {
            return channel.read(buffer);
        }

        @Override
        public long position() throws IOException {
            return channel.position();
        }

        @Override
        public void position(long position) throws IOException {
            channel.position(position);
        }

        @Override
        public long size() throws IOException {
            return channel.size();
        }

        @Override
        public int blockSize() {
            return 0;
        }

        @Override
        public void setReadAheadBytes(int count) {}

        @Override
        public boolean isOpen() {
            return channel.isOpen();
        }

        @Override
        public void close() {}
    }
}
