package grader.machine.jdk;

import grader.machine.Disk;
import grader.machine.Hooks;
import grader.machine.files.Resources;
import grader.machine.files.SimFile;
import grader.machine.files.SimPath;
import grader.machine.files.TemporaryFiles;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.net.URL;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.nio.file.attribute.FileAttribute;
import org.jspecify.annotations.Nullable;

/** Every way for the JDK to make a path, a file or a URL out of nothing, which would be the host's. */
public final class FileShims {
    private FileShims() {}

    @Replaces(Path.class)
    public static Path of(String first, String[] more) {
        return SimPath.of(first, more);
    }

    @Replaces(Path.class)
    public static Path of(URI uri) {
        return SimPath.of(uri);
    }

    @Replaces(Paths.class)
    public static Path get(String first, String[] more) {
        return SimPath.of(first, more);
    }

    @Replaces(Paths.class)
    public static Path get(URI uri) {
        return SimPath.of(uri);
    }

    @Replaces(FileSystems.class)
    public static FileSystem getDefault() {
        return SimPath.of("").getFileSystem();
    }

    @Replaces(File.class)
    public static File[] listRoots() {
        return new File[] {SimPath.of("/").toFile()};
    }

    @Replaces(File.class)
    public static File createTempFile(String prefix, @Nullable String suffix) throws IOException {
        return createTempFile(prefix, suffix, (File) null);
    }

    @Replaces(File.class)
    public static File createTempFile(String prefix, @Nullable String suffix, @Nullable File folder)
            throws IOException {
        if (prefix.length() < 3) {
            throw new IllegalArgumentException("Prefix string \"" + prefix + "\" too short: length must be at least 3");
        }
        Path parent = SimPath.of(folder == null ? Disk.TEMPORARY_FOLDER : folder.getPath());
        return createTempFile(parent, prefix, suffix, new FileAttribute<?>[0]).toFile();
    }

    @Replaces(Files.class)
    public static Path createTempFile(@Nullable String prefix, @Nullable String suffix, FileAttribute<?>[] attributes)
            throws IOException {
        return createTempFile(SimPath.of(Disk.TEMPORARY_FOLDER), prefix, suffix, attributes);
    }

    @Replaces(Files.class)
    public static Path createTempFile(
            Path folder, @Nullable String prefix, @Nullable String suffix, FileAttribute<?>[] attributes)
            throws IOException {
        return Files.createFile(TemporaryFiles.name(folder, prefix, suffix == null ? ".tmp" : suffix));
    }

    @Replaces(Files.class)
    public static Path createTempDirectory(@Nullable String prefix, FileAttribute<?>[] attributes) throws IOException {
        return createTempDirectory(SimPath.of(Disk.TEMPORARY_FOLDER), prefix, attributes);
    }

    @Replaces(Files.class)
    public static Path createTempDirectory(Path folder, @Nullable String prefix, FileAttribute<?>[] attributes)
            throws IOException {
        return Files.createDirectory(TemporaryFiles.name(folder, prefix, ""));
    }

    @Replaces(URI.class)
    public static URL toURL(URI uri) {
        refuseUnlessFile(uri.getScheme(), "java.net.URI.toURL");
        return Resources.urlOf(uri);
    }

    @Replaces(URL.class)
    public static InputStream openStream(URL url) throws IOException {
        refuseUnlessFile(url.getProtocol(), "java.net.URL.openStream");
        return Resources.open(url);
    }

    @Replaces(Class.class)
    public static @Nullable URL getResource(Class<?> type, String name) {
        String folder =
                type.getPackageName().isEmpty() ? "" : type.getPackageName().replace('.', '/') + "/";
        return Resources.find(name.startsWith("/") ? name.substring(1) : folder + name);
    }

    @Replaces(Class.class)
    public static @Nullable InputStream getResourceAsStream(Class<?> type, String name) {
        return streamOf(getResource(type, name));
    }

    @Replaces(ClassLoader.class)
    public static @Nullable URL getResource(ClassLoader loader, String name) {
        return Resources.find(name);
    }

    @Replaces(ClassLoader.class)
    public static @Nullable InputStream getResourceAsStream(ClassLoader loader, String name) {
        return streamOf(Resources.find(name));
    }

    @Replaces(ClassLoader.class)
    public static @Nullable URL getSystemResource(String name) {
        return Resources.find(name);
    }

    @Replaces(ClassLoader.class)
    public static @Nullable InputStream getSystemResourceAsStream(String name) {
        return streamOf(Resources.find(name));
    }

    /** For a parameter of a test, which JUnit may have made out of a string. */
    public static @Nullable Path onTheDisk(@Nullable Path path) {
        return path != null && path.getFileSystem() == FileSystems.getDefault() ? SimPath.of(path.toString()) : path;
    }

    public static @Nullable File onTheDisk(@Nullable File file) {
        return file != null && file.getClass() == File.class ? new SimFile(file.getPath()) : file;
    }

    private static @Nullable InputStream streamOf(@Nullable URL resource) {
        try {
            return resource == null ? null : Resources.open(resource);
        } catch (IOException unreadable) {
            return null;
        }
    }

    private static void refuseUnlessFile(@Nullable String scheme, String member) {
        if (!"file".equals(scheme)) {
            Hooks.refuse(member);
        }
    }
}
