package grader.student;

import grader.results.SubmissionResult;
import grader.source.SourceFile;
import grader.text.Language;
import grader.text.Messages;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;

/** {@code mvn test -Dzip}: the archive to hand in, and the score of what it holds. */
final class HandIn {
    private HandIn() {}

    static void write(StudentProject project, BuildOptions options) {
        Messages messages = project.messages();
        if (options.question().isPresent() || options.isOn("exercise")) {
            throw new Refusal(messages.get("zip.whole"));
        }
        Path folder = project.folder();
        String name = "target/" + messages.get("zip.name");
        List<SourceFile> files = project.read();
        try {
            zip(folder, files, folder.resolve(name));
        } catch (IOException e) {
            throw new Refusal(messages.get("zip.unwritable", String.valueOf(e.getMessage())));
        }
        SubmissionResult result = project.grade(files, project.exercises());
        new ReportFiles(folder, messages).show(result, files, project.context());
        Language language = messages.language();
        StudentConsole.print(messages.get(
                result.flags().isEmpty() ? "zip.written" : "zip.flagged",
                name,
                result.points().format(language),
                result.maxPoints().format(language)));
    }

    /** All of {@code src}, where the student's tests and data are, and the work that was found elsewhere. */
    private static void zip(Path folder, List<SourceFile> work, Path archive) throws IOException {
        var files = new TreeSet<>(OrdinaryBuild.filesUnder(folder.resolve("src"), ""));
        work.forEach(file -> files.add(folder.resolve(file.path())));
        Files.createDirectories(archive.getParent());
        Files.deleteIfExists(archive);
        try (FileSystem zip = FileSystems.newFileSystem(archive, Map.of("create", "true"))) {
            for (Path file : files) {
                Path entry = zip.getPath("/", folder.relativize(file).toString());
                Files.createDirectories(entry.getParent());
                Files.copy(file, entry);
            }
        }
    }
}
