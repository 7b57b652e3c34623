package grader.machine.files;

import grader.machine.Machine;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.channels.FileChannel;
import java.nio.channels.SeekableByteChannel;
import java.nio.file.AccessMode;
import java.nio.file.CopyOption;
import java.nio.file.DirectoryStream;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileStore;
import java.nio.file.FileSystem;
import java.nio.file.FileSystemAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.OpenOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileAttribute;
import java.nio.file.attribute.FileAttributeView;
import java.nio.file.spi.FileSystemProvider;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Serves {@link Files}, and whatever else is handed a {@link SimPath}, from the current machine's {@link Volume}. */
final class SimProvider extends FileSystemProvider {
    @Override
    public String getScheme() {
        return "file";
    }

    @Override
    public FileSystem newFileSystem(URI uri, Map<String, ?> settings) {
        throw new FileSystemAlreadyExistsException();
    }

    @Override
    public FileSystem getFileSystem(URI uri) {
        return SimFileSystem.INSTANCE;
    }

    @Override
    public Path getPath(URI uri) {
        return SimPath.of(uri);
    }

    @Override
    public FileChannel newFileChannel(Path path, Set<? extends OpenOption> options, FileAttribute<?>... attributes)
            throws IOException {
        return Volume.current().open(path, Set.copyOf(options));
    }

    @Override
    public SeekableByteChannel newByteChannel(
            Path path, Set<? extends OpenOption> options, FileAttribute<?>... attributes) throws IOException {
        return newFileChannel(path, options);
    }

    @Override
    public DirectoryStream<Path> newDirectoryStream(Path folder, DirectoryStream.Filter<? super Path> filter)
            throws IOException {
        Volume.current().checkAccess(folder, AccessMode.READ);
        var accepted = new ArrayList<Path>();
        try (DirectoryStream<Path> entries = Files.newDirectoryStream(reach(folder))) {
            for (Path entry : entries) {
                Machine.current().meter().step();
                Path own = folder.resolve(entry.getFileName().toString());
                if (filter.accept(own)) {
                    accepted.add(own);
                }
            }
        }
        return new DirectoryStream<>() {
            @Override
            public Iterator<Path> iterator() {
                return accepted.iterator();
            }

            @Override
            public void close() {}
        };
    }

    @Override
    public void createDirectory(Path folder, FileAttribute<?>... attributes) throws IOException {
        if (Files.exists(folder)) {
            throw new FileAlreadyExistsException(folder.toString());
        }
        Files.createDirectory(Volume.current().change(folder));
    }

    @Override
    public void delete(Path path) throws IOException {
        checkAccess(path);
        Files.delete(Volume.current().change(path));
    }

    @Override
    public void copy(Path source, Path target, CopyOption... options) throws IOException {
        checkAccess(source, AccessMode.READ);
        Files.copy(reach(source), Volume.current().change(target), options);
    }

    @Override
    public void move(Path source, Path target, CopyOption... options) throws IOException {
        checkAccess(source);
        // As on Linux, an atomic move replaces its target.
        boolean atomic = List.of(options).contains(StandardCopyOption.ATOMIC_MOVE);
        Volume.current()
                .move(source, target, atomic ? new CopyOption[] {StandardCopyOption.REPLACE_EXISTING} : options);
    }

    @Override
    public boolean isSameFile(Path one, Path other) throws IOException {
        return one.equals(other)
                || (other instanceof SimPath && one.toRealPath().equals(other.toRealPath()));
    }

    @Override
    public boolean isHidden(Path path) {
        Path name = path.getFileName();
        return name != null && name.toString().startsWith(".");
    }

    @Override
    public FileStore getFileStore(Path path) {
        throw new UnsupportedOperationException();
    }

    @Override
    public void checkAccess(Path path, AccessMode... modes) throws IOException {
        Volume.current().checkAccess(path, modes);
    }

    @Override
    public <V extends FileAttributeView> @Nullable V getFileAttributeView(
            Path path, Class<V> type, LinkOption... options) {
        try {
            return Files.getFileAttributeView(reach(path), type, options);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public <A extends BasicFileAttributes> A readAttributes(Path path, Class<A> type, LinkOption... options)
            throws IOException {
        return Files.readAttributes(reach(path), type, options);
    }

    @Override
    public Map<String, Object> readAttributes(Path path, String names, LinkOption... options) throws IOException {
        return Files.readAttributes(reach(path), names, options);
    }

    @Override
    public void setAttribute(Path path, String name, Object value, LinkOption... options) throws IOException {
        Files.setAttribute(reach(path), name, value, options);
    }

    private static Path reach(Path path) throws IOException {
        return Volume.current().reach(path);
    }
}
