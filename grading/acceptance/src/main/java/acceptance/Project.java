package acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Set;
import java.util.stream.Stream;

/** The paths of the checkout, and of the lab under test. */
public final class Project {
    public static final Path ROOT = findRoot();

    /** The lab of a command that names none. Each module's pom sets it. */
    public static final Path LAB = Path.of(System.getProperty("grade.lab"));

    public static final Path REFERENCE = LAB.resolve("reference");
    public static final Path TEMPLATE = LAB.resolve("student-template");

    private Project() {}

    /** Copies a folder without what Git and Maven keep in it, and returns {@code to}. */
    public static Path copy(Path from, Path to) throws IOException {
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

    /** Replaces a text that the file must hold. */
    public static void edit(Path file, String before, String after) throws IOException {
        String text = Files.readString(file);
        assertThat(text).contains(before);
        Files.writeString(file, text.replace(before, after));
    }

    private static Path findRoot() {
        Path folder = Path.of("").toAbsolutePath();
        while (!Files.isDirectory(folder.resolve(".mvn/wrapper"))) {
            folder = folder.getParent();
        }
        return folder;
    }
}
