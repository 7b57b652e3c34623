package grader.cli.store;

import static java.util.Objects.requireNonNull;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.concurrent.atomic.AtomicLong;

/** Replaces a file in one step: a reader, or the next run after a crash, finds the old content or the new. */
public final class AtomicFile {
    /** What to write. */
    @FunctionalInterface
    public interface Content {
        void writeTo(OutputStream stream) throws IOException;
    }

    private static final AtomicLong DRAFTS = new AtomicLong();

    private AtomicFile() {}

    /** For a file outside an {@link OutputFolder}. */
    public static void write(Path file, Content content) {
        Path absolute = file.toAbsolutePath();
        write(absolute, requireNonNull(absolute.getParent()), content);
    }

    /** Leaves a file that already has this content untouched. */
    static void write(Path file, Path draftFolder, Content content) {
        Path draft = draftIn(draftFolder);
        try {
            try {
                createParent(file);
                try (var stream = new BufferedOutputStream(Files.newOutputStream(draft))) {
                    content.writeTo(stream);
                }
                if (!file.toFile().isFile() || Files.mismatch(draft, file) >= 0) {
                    Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
                }
            } finally {
                draft.toFile().delete();
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Gives {@code file} the content of {@code original}; false if there is none. */
    static boolean share(Path original, Path file, Path draftFolder) {
        if (!Files.isRegularFile(original, LinkOption.NOFOLLOW_LINKS)) {
            return false;
        }
        try {
            // Files are only ever replaced, never changed, so two folders can hold the same one.
            createParent(file);
            Files.createLink(file, original);
        } catch (IOException | UnsupportedOperationException presentOrElsewhere) {
            write(file, draftFolder, stream -> Files.copy(original, stream));
        }
        return true;
    }

    private static void createParent(Path file) throws IOException {
        Path parent = requireNonNull(file.getParent());
        if (!parent.toFile().mkdirs() && !Files.isDirectory(parent)) {
            Files.createDirectories(parent); // slower, but it says why it fails
        }
    }

    private static Path draftIn(Path folder) {
        return folder.resolve(".draft-" + ProcessHandle.current().pid() + '-' + DRAFTS.incrementAndGet());
    }
}
