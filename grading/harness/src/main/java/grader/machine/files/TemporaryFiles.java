package grader.machine.files;

import grader.machine.Disk;
import grader.machine.Machine;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Names temporary files by the machine's chance, where the JDK would use the host's, and its folder. */
public final class TemporaryFiles {
    private TemporaryFiles() {}

    /** A path that is not taken. */
    public static Path name(Path folder, @Nullable String prefix, String suffix) {
        while (true) {
            String name = Objects.toString(prefix, "")
                    + Long.toUnsignedString(Machine.current().chance().nextLong())
                    + suffix;
            if (name.contains("/")) {
                throw new IllegalArgumentException("Invalid prefix or suffix");
            }
            if (!Files.exists(folder.resolve(name))) {
                return folder.resolve(name);
            }
        }
    }

    /** As JUnit's: the tests of a class that share one find there what the earlier ones left. */
    public static Path newTestFolder() throws IOException {
        Path folder = Files.createDirectory(name(SimPath.of(Disk.TEMPORARY_FOLDER), "junit-", ""));
        Volume.current().keepInside(folder);
        return folder;
    }
}
