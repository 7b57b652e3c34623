package grader.cli.store;

import grader.cli.options.UserError;
import grader.text.Fingerprint;
import grader.text.Language;
import grader.text.Messages;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStreamWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * A folder that the grader owns and has locked. Paths are relative to it, with {@code /}. Every write is atomic, leaves
 * an unchanged file alone, and may come from any thread.
 */
public final class OutputFolder implements AutoCloseable {
    public static final String RESULTS = "results.json";
    public static final String INDEX = "index.html";
    public static final String GRADEBOOK = "gradebook.csv";
    public static final String JUNIT = "junit.xml";
    public static final String SUMMARY = "summary.md";
    public static final String MARKING = "marking.html";
    public static final String STATE = ".grade";

    private static final Set<String> CLUTTER =
            Set.of(".DS_Store", "Thumbs.db", "desktop.ini", ".gitkeep", "lost+found");

    /** Text to write, as UTF-8. */
    @FunctionalInterface
    public interface Text {
        void writeTo(Writer writer) throws IOException;
    }

    private final Path root;
    private final Path drafts;
    private final FolderLock lock;

    private OutputFolder(Path root, FolderLock lock) {
        this.root = root;
        this.drafts = root.resolve(STATE).resolve("drafts");
        this.lock = lock;
    }

    /** Creates the folder if need be. Refuses one that holds other files, or that another command is writing to. */
    public static OutputFolder open(Path root, Language language) {
        Messages messages = Messages.of(OutputFolder.class, language);
        try {
            if (Files.exists(root) && !isEmpty(root) && !isOutput(root)) {
                throw new UserError(messages.get(Files.isDirectory(root) ? "foreign" : "notFolder", root));
            }
            Path state = Files.createDirectories(root.resolve(STATE));
            FolderLock lock = FolderLock.take(state).orElseThrow(() -> new UserError(messages.get("busy", root)));
            var folder = new OutputFolder(root, lock);
            try (Stream<Path> leftovers = Files.list(Files.createDirectories(folder.drafts))) {
                leftovers.forEach(draft -> draft.toFile().delete());
            } catch (IOException e) {
                lock.close();
                throw e;
            }
            return folder;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Whether the grader wrote this folder. A copy may have lost its hidden files, as CI artifacts do. */
    public static boolean isOutput(Path folder) {
        return Files.isDirectory(folder.resolve(STATE))
                || Stream.of(RESULTS, GRADEBOOK, JUNIT, SUMMARY)
                        .map(folder::resolve)
                        .allMatch(Files::exists);
    }

    private static boolean isEmpty(Path folder) {
        String[] names = folder.toFile().list();
        return names != null && CLUTTER.containsAll(List.of(names));
    }

    /** A file name for any id. It may hold spaces, accents, {@code #} and {@code %}: encode it in a link. */
    public static String safeName(String id) {
        return SafeName.of(id);
    }

    /** @param fileId in a class, as {@link Twins#fileId} gives it */
    public static String report(String fileId) {
        return "reports/" + safeName(fileId) + ".html";
    }

    public Path root() {
        return root;
    }

    public void write(String path, String text) {
        write(path, writer -> writer.write(text));
    }

    public void writeBytes(String path, AtomicFile.Content content) {
        AtomicFile.write(root.resolve(path), drafts, content);
    }

    public void write(String path, Text text) {
        writeBytes(path, stream -> {
            var writer = new BufferedWriter(new OutputStreamWriter(stream, StandardCharsets.UTF_8));
            text.writeTo(writer);
            writer.flush();
        });
    }

    public void delete(String path) {
        try {
            Files.deleteIfExists(root.resolve(path));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Takes over a file of another output folder, if it is there. */
    public boolean adopt(Path original, String path) {
        return AtomicFile.share(original, root.resolve(path), drafts);
    }

    /**
     * Writes an HTML page, unless it is already there. Its last line is a fingerprint of {@code inputs} and of the code that renders it, so a rerun or
     * a merge does not even render it again.
     *
     * @param inputs any text that changes whenever what the page says would
     */
    public void writePage(String path, String inputs, Supplier<String> page) {
        String stamp = "<!-- " + Fingerprint.of(ReportVersion.CURRENT + inputs) + " -->\n";
        if (!endsWith(root.resolve(path), stamp)) {
            write(path, page.get() + stamp);
        }
    }

    private static boolean endsWith(Path file, String stamp) {
        byte[] expected = stamp.getBytes(StandardCharsets.UTF_8);
        try (InputStream stream = Files.newInputStream(file)) {
            stream.skipNBytes(Files.size(file) - expected.length);
            return Arrays.equals(stream.readNBytes(expected.length), expected);
        } catch (IOException absent) {
            return false;
        }
    }

    @Override
    public void close() {
        lock.close();
    }
}
