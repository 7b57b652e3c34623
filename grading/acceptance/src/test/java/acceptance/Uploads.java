package acceptance;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Files that students hand in, to be laid out as a folder or as a zip. */
final class Uploads {
    /** Worth 4 of the lab's 5 points. */
    static final String EXERCISE = "TillTest";

    static final String FILE = "Till.java";
    static final String SOURCES = "src/main/java/shop/";
    static final String RIGHT = text(Project.REFERENCE.resolve("shop/" + FILE));
    static final String UNTOUCHED = text(Project.TEMPLATE.resolve("shop/" + FILE));

    /** Everything is right but {@code cheapest}, which one test calls. */
    static final String FAULTY = startingWith("int cheapest", "if (prices.length == 1) return 0;");

    private final Map<String, byte[]> files = new LinkedHashMap<>();

    /** {@code student-1} and so on: right, faulty and untouched in turn, each with a text of their own. */
    static Uploads ofClass(int size) {
        var uploads = new Uploads();
        for (int number = 1; number <= size; number++) {
            String work = new String[] {UNTOUCHED, RIGHT, FAULTY}[number % 3];
            uploads.student("student-" + number, work + "// " + number + "\n");
        }
        return uploads;
    }

    /** The right work, with a statement put at the start of a method. */
    static String startingWith(String method, String statement) {
        String changed = RIGHT.replaceFirst(method + "\\([^)]*\\) \\{", "$0 " + statement);
        if (changed.equals(RIGHT)) {
            throw new IllegalArgumentException("No method " + method);
        }
        return changed;
    }

    Uploads student(String name, String work) {
        return with(name + "/" + SOURCES + FILE, work);
    }

    /** All the sources of a project, in {@code folder}, which ends with a slash unless it is empty. */
    Uploads sourcesOf(Path project, String folder) throws IOException {
        try (Stream<Path> sources = Files.list(project.resolve("shop"))) {
            sources.sorted().forEach(source -> with(folder + source.getFileName(), text(source)));
        }
        return this;
    }

    Uploads with(String path, String text) {
        return with(path, text.getBytes(StandardCharsets.UTF_8));
    }

    Uploads with(String path, byte[] content) {
        files.put(path, content);
        return this;
    }

    Path asFolder(Path folder) throws IOException {
        for (var file : files.entrySet()) {
            Files.createDirectories(folder.resolve(file.getKey()).getParent());
            Files.write(folder.resolve(file.getKey()), file.getValue());
        }
        return folder;
    }

    Path asZip(Path file) throws IOException {
        return Files.write(file, zipped());
    }

    byte[] zipped() throws IOException {
        var bytes = new ByteArrayOutputStream();
        try (var zip = new ZipOutputStream(bytes)) {
            for (var file : files.entrySet()) {
                zip.putNextEntry(new ZipEntry(file.getKey()));
                zip.write(file.getValue());
            }
        }
        return bytes.toByteArray();
    }

    private static String text(Path file) {
        try {
            return Files.readString(file);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
