package grader.lab;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URISyntaxException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import java.util.zip.ZipFile;

/** Finds the tool's libraries by their classes: inside Maven or an IDE, {@code java.class.path} does not list them. */
public final class Jars {
    private static final List<String> FOR_TESTS = List.of(
            "grader.api.Check",
            "org.junit.jupiter.api.Test",
            "org.junit.jupiter.params.ParameterizedTest",
            "org.junit.platform.commons.JUnitException",
            "org.opentest4j.AssertionFailedError",
            "org.apiguardian.api.API",
            "org.assertj.core.api.Assertions",
            "org.jspecify.annotations.Nullable",
            "org.junit.Test",
            "org.hamcrest.Matcher");

    private Jars() {}

    /** What a lab's tests compile against: its libraries, then ours. A handout only has JUnit 4 if its tests use it. */
    public static List<Path> forTests(List<Path> libraries) {
        var jars = new LinkedHashSet<>(libraries);
        for (String name : FOR_TESTS) {
            if (Jars.class.getClassLoader().getResource(name.replace('.', '/') + ".class") != null) {
                try {
                    jars.add(of(Class.forName(name, false, Jars.class.getClassLoader())));
                } catch (ClassNotFoundException e) {
                    throw new IllegalStateException(e);
                }
            }
        }
        return List.copyOf(jars);
    }

    /** The internal names of the classes in some jars. */
    public static Set<String> classesIn(List<Path> jars) {
        var names = new HashSet<String>();
        for (Path jar : jars) {
            try (var zip = new ZipFile(jar.toFile())) {
                zip.stream().forEach(entry -> names.add(entry.getName().replaceFirst("\\.class$", "")));
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
        return names;
    }

    /** The files under a folder of the jar, or of the folder, that a class came from, by their paths inside it. */
    public static SortedMap<String, byte[]> filesUnder(Class<?> neighbour, String folder) {
        Path home = of(neighbour);
        var files = new TreeMap<String, byte[]>();
        try (FileSystem jar = Files.isDirectory(home) ? null : FileSystems.newFileSystem(home)) {
            Path root = jar == null ? home.resolve(folder) : jar.getPath(folder);
            try (Stream<Path> all = Files.walk(root)) {
                for (Path file : all.filter(Files::isRegularFile).toList()) {
                    files.put(
                            root.relativize(file).toString().replace(File.separatorChar, '/'),
                            Files.readAllBytes(file));
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return files;
    }

    /** The jar or the folder that a class came from. */
    public static Path of(Class<?> type) {
        try {
            return Path.of(
                    type.getProtectionDomain().getCodeSource().getLocation().toURI());
        } catch (URISyntaxException e) {
            throw new IllegalStateException(e);
        }
    }
}
