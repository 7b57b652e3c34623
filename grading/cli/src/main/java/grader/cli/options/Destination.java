package grader.cli.options;

import static java.util.Objects.requireNonNull;

import grader.text.Language;
import grader.text.Messages;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** The folder of a new handout or lab. No file in it is ever replaced: it could be a student's work. */
public final class Destination {
    private static final Set<String> HARMLESS = Set.of(".git", ".DS_Store");

    private final Path folder;

    private Destination(Path folder) {
        this.folder = folder;
    }

    public static Destination empty(Path folder, Language language) throws IOException {
        if (Files.exists(folder) && !isEmptyFolder(folder)) {
            throw new UserError(Messages.of(Destination.class, language).get("notEmpty", folder));
        }
        return new Destination(folder.toAbsolutePath());
    }

    private static boolean isEmptyFolder(Path folder) throws IOException {
        if (!Files.isDirectory(folder)) {
            return false;
        }
        try (Stream<Path> children = Files.list(folder)) {
            return children.allMatch(child -> HARMLESS.contains(String.valueOf(child.getFileName())));
        }
    }

    public void write(Map<String, byte[]> files) throws IOException {
        for (Map.Entry<String, byte[]> entry : files.entrySet()) {
            Path file = folder.resolve(entry.getKey());
            Path parent = requireNonNull(file.getParent());
            if (!Files.isDirectory(parent)) {
                Files.createDirectories(parent);
            }
            Files.write(file, entry.getValue(), StandardOpenOption.CREATE_NEW);
        }
        folder.resolve("mvnw").toFile().setExecutable(true, false);
    }
}
