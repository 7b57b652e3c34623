package grader.lab;

import java.io.File;
import java.nio.file.Path;
import java.util.Optional;

/** Where the tool keeps what it can make again. */
public final class UserCache {
    private UserCache() {}

    /** The folder of that name, made if need be; none where it cannot be written, as a container may have no home. */
    public static Optional<Path> folder(String name) {
        String named = System.getenv("XDG_CACHE_HOME");
        Path home =
                named == null || named.isBlank() ? Path.of(System.getProperty("user.home"), ".cache") : Path.of(named);
        File folder = home.resolve("labgrader", name).toFile();
        boolean usable = home.isAbsolute() && (folder.mkdirs() || folder.isDirectory()) && folder.canWrite();
        return usable ? Optional.of(folder.toPath()) : Optional.empty();
    }
}
