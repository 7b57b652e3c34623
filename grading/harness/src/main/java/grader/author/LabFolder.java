package grader.author;

import static java.util.Objects.requireNonNull;

import grader.lab.Lab;
import grader.lab.ToolVersion;
import grader.lab.UserCache;
import grader.source.SourceFile;
import grader.text.Fingerprint;
import grader.text.Language;
import java.io.BufferedOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Opens a lab's folder. It is compiled once for each state of its files, and kept in the user's cache. */
public final class LabFolder {
    private static final Duration KEPT_FOR = Duration.ofDays(30);

    private LabFolder() {}

    /** @throws LabException if the folder is no lab, or does not compile */
    public static Lab open(Path folder, Language language) {
        var complaints = new AuthorMessages(language);
        try {
            LabFiles files = LabFiles.read(folder, complaints);
            String toolVersion = ToolVersion.current();
            Path archive = cache().resolve(Fingerprint.of(toolVersion + files.fingerprint()) + ".zip");
            if (Files.isRegularFile(archive)) {
                Optional<Lab> kept = reopen(archive);
                if (kept.isPresent()) {
                    return kept.get();
                }
            }
            save(Rehearsal.of(new LabBuilder(files, complaints).build(toolVersion)), archive);
            return Lab.read(archive);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /**
     * Two submissions, with their paths in the lab's folder.
     *
     * @param reference the solution that the tests were compiled against
     */
    public record Programs(List<SourceFile> reference, List<SourceFile> skeleton) {}

    public static Programs programs(Path folder, Language language) throws IOException {
        LabFiles files = LabFiles.read(folder, new AuthorMessages(language));
        return new Programs(files.submittedReference(), files.skeleton());
    }

    /** One that is damaged, has lost its libraries, or failed on its reference, maybe by bad luck, is made again. */
    private static Optional<Lab> reopen(Path archive) {
        try {
            return Optional.of(Lab.read(archive))
                    .filter(lab -> lab.libraries().stream().allMatch(Files::exists) && lab.isSound());
        } catch (UncheckedIOException _) {
            return Optional.empty();
        }
    }

    private static void save(Lab lab, Path archive) throws IOException {
        Path folder = requireNonNull(archive.getParent());
        long tooOld = Instant.now().minus(KEPT_FOR).toEpochMilli();
        try (Stream<Path> others = Files.list(folder)) {
            others.map(Path::toFile)
                    .filter(file -> file.lastModified() < tooOld)
                    .forEach(File::delete);
        }
        // A temporary file is for its owner's eyes only, as hidden tests must be.
        Path draft = Files.createTempFile(folder, "draft", ".tmp");
        try (OutputStream stream = new BufferedOutputStream(Files.newOutputStream(draft))) {
            lab.writeTo(stream);
        }
        Files.move(draft, archive, StandardCopyOption.ATOMIC_MOVE);
    }

    private static Path cache() throws IOException {
        Optional<Path> folder = UserCache.folder("labs");
        return folder.isPresent() ? folder.get() : Files.createTempDirectory("labgrader");
    }
}
