package grader.session;

import grader.machine.files.TemporaryFiles;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.junit.rules.TemporaryFolder;

/** JUnit 4's rule, on the machine's disk. {@link TestAdapter} makes tests use it; it is public for their sake only. */
public final class SimTemporaryFolder extends TemporaryFolder {
    private @Nullable Path root;
    private int named;

    public SimTemporaryFolder() {}

    /** The disk has one place for such folders. */
    public SimTemporaryFolder(File parent) {}

    @Override
    public void create() {
        root = null;
    }

    @Override
    public File getRoot() {
        try {
            if (root == null) {
                root = TemporaryFiles.newTestFolder();
            }
            return root.toFile();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public File newFile(String name) throws IOException {
        return Files.createFile(getRoot().toPath().resolve(name)).toFile();
    }

    @Override
    public File newFile() throws IOException {
        return newFile("junit" + ++named + ".tmp");
    }

    @Override
    public File newFolder(String... names) throws IOException {
        return Files.createDirectories(getRoot().toPath().resolve(String.join("/", names)))
                .toFile();
    }

    @Override
    public File newFolder() throws IOException {
        return newFolder("junit" + ++named);
    }

    /** The disk is in memory, and goes with the launch. */
    @Override
    public void delete() {}
}
