package grader.machine.files;

import static java.util.Objects.requireNonNull;

import com.google.common.jimfs.Configuration;
import com.google.common.jimfs.Jimfs;
import grader.machine.Disk;
import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.net.URISyntaxException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystemNotFoundException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.ProviderMismatchException;
import java.nio.file.WatchEvent;
import java.nio.file.WatchKey;
import java.nio.file.WatchService;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A path on the machine's disk. It is only a name, so one that a static field keeps serves every test. */
public final class SimPath implements Path {
    /** Holds no file, and only knows the grammar of names. */
    static final FileSystem GRAMMAR = Jimfs.newFileSystem(Configuration.unix().toBuilder()
            .setWorkingDirectory(Disk.WORKING_FOLDER)
            .build());

    private final Path name;

    private SimPath(Path name) {
        this.name = name;
    }

    /** On Windows, {@link File} writes its own separator into names. */
    public static Path of(String first, String... more) {
        String joined = Stream.concat(Stream.of(first), Stream.of(more))
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining("/"));
        return new SimPath(GRAMMAR.getPath(joined.replace(File.separatorChar, '/')));
    }

    public static Path of(URI uri) {
        if (uri.getScheme() == null) {
            throw new IllegalArgumentException("Missing scheme");
        }
        if (!uri.getScheme().equalsIgnoreCase("file")) {
            throw new FileSystemNotFoundException("Provider \"" + uri.getScheme() + "\" not installed");
        }
        return of(new File(uri).getPath());
    }

    static SimPath checked(Path path) {
        if (requireNonNull(path) instanceof SimPath own) {
            return own;
        }
        throw new ProviderMismatchException();
    }

    Path name() {
        return name;
    }

    @Override
    public FileSystem getFileSystem() {
        return SimFileSystem.INSTANCE;
    }

    @Override
    public boolean isAbsolute() {
        return name.isAbsolute();
    }

    @Override
    public @Nullable Path getRoot() {
        return orNull(name.getRoot());
    }

    @Override
    public @Nullable Path getFileName() {
        return orNull(name.getFileName());
    }

    @Override
    public @Nullable Path getParent() {
        return orNull(name.getParent());
    }

    @Override
    public int getNameCount() {
        return name.getNameCount();
    }

    @Override
    public Path getName(int index) {
        return new SimPath(name.getName(index));
    }

    @Override
    public Path subpath(int from, int to) {
        return new SimPath(name.subpath(from, to));
    }

    @Override
    public boolean startsWith(Path other) {
        return requireNonNull(other) instanceof SimPath own && name.startsWith(own.name);
    }

    @Override
    public boolean endsWith(Path other) {
        return requireNonNull(other) instanceof SimPath own && name.endsWith(own.name);
    }

    @Override
    public Path normalize() {
        return of(name.normalize().toString());
    }

    @Override
    public Path resolve(Path other) {
        return new SimPath(name.resolve(checked(other).name));
    }

    @Override
    public Path relativize(Path other) {
        return of(name.normalize().relativize(checked(other).name.normalize()).toString());
    }

    @Override
    public URI toUri() {
        try {
            String absolute = toAbsolutePath().toString();
            return new URI(
                    "file",
                    "",
                    Files.isDirectory(this) && !absolute.endsWith("/") ? absolute + "/" : absolute,
                    null,
                    null);
        } catch (URISyntaxException e) {
            throw new IllegalArgumentException(e);
        }
    }

    @Override
    public Path toAbsolutePath() {
        return of(name.toAbsolutePath().toString());
    }

    @Override
    public Path toRealPath(LinkOption... options) throws IOException {
        Volume.current().checkAccess(this);
        return toAbsolutePath().normalize();
    }

    @Override
    public File toFile() {
        return new SimFile(toString());
    }

    @Override
    public WatchKey register(WatchService watcher, WatchEvent.Kind<?>[] events, WatchEvent.Modifier... modifiers) {
        throw new ProviderMismatchException();
    }

    @Override
    public int compareTo(Path other) {
        return toString().compareTo(((SimPath) other).toString());
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof SimPath own && toString().equals(own.toString());
    }

    @Override
    public int hashCode() {
        return toString().hashCode();
    }

    @Override
    public String toString() {
        return name.toString();
    }

    private static @Nullable Path orNull(@Nullable Path name) {
        return name == null ? null : new SimPath(name);
    }
}
