package grader.author;

import grader.lab.Lab;
import grader.text.Language;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Made-up labs for tests. */
public final class Labs {
    /** Four exercises that go through views. */
    public static final Lab VIEWS = LabFolder.open(Path.of("src/test/labs/views"), Language.EN);

    private Labs() {}

    /** Writes a lab's folder and opens it. The arguments are a path, then its text, and so on. */
    public static Lab of(Path folder, String... pathsAndTexts) {
        try {
            for (int i = 0; i < pathsAndTexts.length; i += 2) {
                Path file = folder.resolve(pathsAndTexts[i]);
                Files.createDirectories(file.getParent());
                Files.writeString(file, pathsAndTexts[i + 1]);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return LabFolder.open(folder, Language.EN);
    }
}
