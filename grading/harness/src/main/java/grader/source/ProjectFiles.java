package grader.source;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Collects the Java files of a project on disk, within the limits of a submission. */
final class ProjectFiles extends SimpleFileVisitor<Path> {
    private final Path root;
    private final List<SourceFile> files = new ArrayList<>();
    private long bytes;

    private ProjectFiles(Path root) {
        this.root = root;
    }

    static List<SourceFile> under(Path project) {
        try {
            var visitor = new ProjectFiles(project.toRealPath());
            Files.walkFileTree(visitor.root, visitor);
            return visitor.files.stream()
                    .sorted(Comparator.comparing(SourceFile::path))
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) {
        return SourceFile.mayHoldWork(pathOf(folder)) ? FileVisitResult.CONTINUE : FileVisitResult.SKIP_SUBTREE;
    }

    @Override
    public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
        String path = pathOf(file);
        if (attributes.isRegularFile() && isWork(path)) {
            bytes += attributes.size();
            require(attributes.size() <= SourceFile.MAX_BYTES, "fileTooLarge", path, SourceFile.MAX_BYTES >> 20);
            require(bytes <= SourceFile.MAX_TOTAL_BYTES, "projectTooLarge", path, SourceFile.MAX_TOTAL_BYTES >> 20);
            require(files.size() < SourceFile.MAX_FILES, "tooManyFiles", path, SourceFile.MAX_FILES);
            try {
                files.add(SourceFile.decode(path, Files.readAllBytes(file)));
            } catch (IOException | UncheckedIOException | IllegalArgumentException e) {
                return visitFileFailed(file, new IOException(e));
            }
        }
        return FileVisitResult.CONTINUE;
    }

    @Override
    public FileVisitResult visitFileFailed(Path file, IOException cause) {
        require(!isWork(pathOf(file)), "unreadable", pathOf(file), 0);
        return FileVisitResult.CONTINUE;
    }

    private String pathOf(Path file) {
        return root.relativize(file).toString().replace(File.separatorChar, '/');
    }

    private static boolean isWork(String path) {
        return SourceFile.isJava(path) && SourceFile.mayHoldWork(path);
    }

    private static void require(boolean holds, String key, String path, long limit) {
        if (!holds) {
            throw new UnreadableProjectException(key, path, limit);
        }
    }
}
