package acceptance;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Set;
import java.util.stream.Stream;

/** The paths of the checkout. */
final class Project {
    static final Path ROOT = findRoot();
    static final Path REFERENCE = ROOT.resolve("reference");
    static final Path TEMPLATE = ROOT.resolve("student-template");
    static final Path EXAMPLES = ROOT.resolve("grading/examples");

    private Project() {}

    /** Copies a folder without what Git and Maven keep in it, and returns {@code to}. */
    static Path copy(Path from, Path to) throws IOException {
        Files.createDirectories(to);
        try (Stream<Path> children = Files.list(from)) {
            for (Path child : children.toList()) {
                String name = child.getFileName().toString();
                if (!Files.isDirectory(child)) {
                    Files.copy(
                            child,
                            to.resolve(name),
                            StandardCopyOption.REPLACE_EXISTING,
                            StandardCopyOption.COPY_ATTRIBUTES);
                } else if (!Set.of("target", ".git", "grade-report").contains(name)) {
                    copy(child, to.resolve(name));
                }
            }
        }
        return to;
    }

    private static Path findRoot() {
        Path folder = Path.of("").toAbsolutePath();
        while (!Files.isDirectory(folder.resolve("student-template"))) {
            folder = folder.getParent();
        }
        return folder;
    }
}
