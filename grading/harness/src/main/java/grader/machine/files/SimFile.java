package grader.machine.files;

import java.io.File;
import java.io.FileFilter;
import java.io.FilenameFilter;
import java.io.IOException;
import java.net.URI;
import java.nio.file.AccessMode;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A {@link File} on the machine's disk. It overrides every method that would look at the host's, and keeps the names. */
public class SimFile extends File {
    @FunctionalInterface
    private interface Action {
        void on(Path path) throws IOException;
    }

    public SimFile(String name) {
        super(name);
    }

    public SimFile(@Nullable String parent, String child) {
        super(parent, child);
    }

    public SimFile(@Nullable File parent, String child) {
        super(parent, child);
    }

    public SimFile(URI uri) {
        super(uri);
    }

    @Override
    public Path toPath() {
        return own();
    }

    @Override
    public @Nullable File getParentFile() {
        String parent = super.getParent();
        return parent == null ? null : new SimFile(parent);
    }

    @Override
    public boolean isAbsolute() {
        return own().isAbsolute();
    }

    @Override
    public String getAbsolutePath() {
        return own().toAbsolutePath().toString();
    }

    @Override
    public File getAbsoluteFile() {
        return own().toAbsolutePath().toFile();
    }

    @Override
    public String getCanonicalPath() throws IOException {
        return own().toAbsolutePath().normalize().toString();
    }

    @Override
    public File getCanonicalFile() throws IOException {
        return new SimFile(getCanonicalPath());
    }

    @Override
    public URI toURI() {
        return URI.create("file:" + own().toUri().getRawPath());
    }

    @Override
    public boolean exists() {
        return succeeds(Path::toRealPath);
    }

    @Override
    public boolean isFile() {
        return exists() && Files.isRegularFile(own());
    }

    @Override
    public boolean isDirectory() {
        return exists() && Files.isDirectory(own());
    }

    @Override
    public boolean isHidden() {
        return getName().startsWith(".");
    }

    @Override
    public boolean canRead() {
        return exists() && Files.isReadable(own());
    }

    @Override
    public boolean canWrite() {
        return exists() && Files.isWritable(own());
    }

    @Override
    public boolean canExecute() {
        return isDirectory();
    }

    @Override
    public long lastModified() {
        return attributes().map(file -> file.lastModifiedTime().toMillis()).orElse(0L);
    }

    @Override
    public long length() {
        return attributes().map(BasicFileAttributes::size).orElse(0L);
    }

    @Override
    public boolean createNewFile() throws IOException {
        try {
            Files.createFile(own());
            return true;
        } catch (FileAlreadyExistsException e) {
            return false;
        } catch (FileSystemException e) {
            throw new IOException(Streams.reason(e));
        }
    }

    @Override
    public boolean delete() {
        return succeeds(Files::delete);
    }

    @Override
    public void deleteOnExit() {
        // The disk goes with the machine.
    }

    @Override
    public String @Nullable [] list() {
        return list(null);
    }

    @Override
    public String @Nullable [] list(@Nullable FilenameFilter filter) {
        try (Stream<Path> entries = Files.list(own())) {
            return entries.map(entry -> entry.getFileName().toString())
                    .filter(name -> filter == null || filter.accept(this, name))
                    .toArray(String[]::new);
        } catch (IOException e) {
            return null;
        }
    }

    @Override
    public File @Nullable [] listFiles() {
        return listFiles((FileFilter) null);
    }

    @Override
    public File @Nullable [] listFiles(@Nullable FilenameFilter filter) {
        return listFiles(file -> filter == null || filter.accept(this, file.getName()));
    }

    @Override
    public File @Nullable [] listFiles(@Nullable FileFilter filter) {
        String[] names = list(null);
        return names == null
                ? null
                : Stream.of(names)
                        .map(name -> own().resolve(name).toFile())
                        .filter(file -> filter == null || filter.accept(file))
                        .toArray(File[]::new);
    }

    @Override
    public boolean mkdir() {
        return succeeds(Files::createDirectory);
    }

    @Override
    public boolean mkdirs() {
        return !exists() && succeeds(Files::createDirectories);
    }

    @Override
    public boolean renameTo(File target) {
        return succeeds(path -> Files.move(path, SimPath.of(target.getPath()), StandardCopyOption.ATOMIC_MOVE));
    }

    @Override
    public boolean setLastModified(long time) {
        return succeeds(path -> Files.setLastModifiedTime(path, FileTime.fromMillis(time)));
    }

    @Override
    public boolean setReadOnly() {
        return setWritable(false, false);
    }

    @Override
    public boolean setWritable(boolean writable, boolean ownerOnly) {
        return succeeds(path -> Volume.current().permit(path, AccessMode.WRITE, writable));
    }

    @Override
    public boolean setReadable(boolean readable, boolean ownerOnly) {
        return succeeds(path -> Volume.current().permit(path, AccessMode.READ, readable));
    }

    @Override
    public boolean setExecutable(boolean executable, boolean ownerOnly) {
        return exists();
    }

    @Override
    public long getTotalSpace() {
        return Volume.MAX_BYTES;
    }

    @Override
    public long getFreeSpace() {
        return Volume.MAX_BYTES;
    }

    @Override
    public long getUsableSpace() {
        return Volume.MAX_BYTES;
    }

    private Path own() {
        return SimPath.of(super.getPath());
    }

    private Optional<BasicFileAttributes> attributes() {
        try {
            return Optional.of(Files.readAttributes(own(), BasicFileAttributes.class));
        } catch (IOException e) {
            return Optional.empty();
        }
    }

    private boolean succeeds(Action action) {
        try {
            action.on(own());
            return true;
        } catch (IOException | InvalidPathException e) {
            return false;
        }
    }
}
