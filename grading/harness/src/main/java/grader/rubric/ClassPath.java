package grader.rubric;

import static java.util.Objects.requireNonNull;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.JarURLConnection;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.objectweb.asm.Type;

/** The files of the class path, in folders and jars alike. */
public final class ClassPath {
    private ClassPath() {}

    /** The names of the files under {@code folder}, sorted. */
    public static SortedSet<String> filesUnder(String folder) {
        var names = new TreeSet<String>();
        try {
            for (URL root : Collections.list(ClassPath.class.getClassLoader().getResources(folder + "/"))) {
                names.addAll(root.getProtocol().equals("jar") ? inJar(root, folder) : inFolder(root, folder));
            }
        } catch (IOException | URISyntaxException e) {
            throw new IllegalStateException("Cannot list " + folder + " on the class path", e);
        }
        return names;
    }

    public static byte[] read(String name) {
        try (InputStream file = ClassPath.class.getClassLoader().getResourceAsStream(name)) {
            return requireNonNull(file, name).readAllBytes();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static byte[] bytesOf(Class<?> type) {
        return read(Type.getInternalName(type) + ".class");
    }

    private static List<String> inJar(URL root, String folder) throws IOException {
        return ((JarURLConnection) root.openConnection())
                .getJarFile().stream()
                        .map(entry -> entry.getName())
                        .filter(name -> name.startsWith(folder + "/") && !name.endsWith("/"))
                        .toList();
    }

    private static List<String> inFolder(URL root, String folder) throws IOException, URISyntaxException {
        Path top = Path.of(root.toURI());
        try (Stream<Path> files = Files.walk(top)) {
            return files.filter(Files::isRegularFile)
                    .map(file -> folder + "/" + top.relativize(file).toString().replace(File.separatorChar, '/'))
                    .toList();
        }
    }
}
