package grader.student;

import grader.source.SourceFile;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.TreeMap;

/**
 * Notices when a project's Java files change. It looks at them in turn, because the JDK's watch service is seconds late
 * on macOS, and hears nothing on a network drive.
 */
final class Saves {
    private static final Duration BETWEEN_LOOKS = Duration.ofMillis(40);

    /** An editor may empty or rename a file before it writes it. */
    private static final Duration QUIET = Duration.ofMillis(20);

    private static final String CHECKS = "lib/checks.jar";

    private final Path project;
    private final String checks;
    private Map<String, String> seen;

    Saves(Path project) {
        this.project = project;
        checks = stamp(project.resolve(CHECKS).toFile());
        seen = look();
    }

    boolean hasNext() {
        return !look().equals(seen);
    }

    void awaitNext() throws InterruptedException {
        while (!hasNext()) {
            Thread.sleep(BETWEEN_LOOKS);
        }
        do {
            seen = look();
            Thread.sleep(QUIET);
        } while (hasNext());
    }

    boolean checksWereReplaced() {
        return !checks.equals(seen.get(CHECKS));
    }

    /** The same for as long as nothing is saved. */
    String state() {
        return seen.toString();
    }

    private Map<String, String> look() {
        var stamps = new TreeMap<String, String>();
        stamps.put(CHECKS, stamp(project.resolve(CHECKS).toFile()));
        look(project.toFile(), "", stamps);
        return stamps;
    }

    /** Through {@link File}, which takes it calmly when a file goes while it is being looked at. */
    private static void look(File folder, String prefix, Map<String, String> stamps) {
        File[] children = folder.listFiles();
        for (File child : children == null ? new File[0] : children) {
            String path = prefix + child.getName();
            if (!SourceFile.mayHoldWork(path)) {
                continue;
            }
            if (SourceFile.isJava(path)) {
                stamps.put(path, stamp(child));
            } else if (child.isDirectory() && !Files.isSymbolicLink(child.toPath())) {
                look(child, path + '/', stamps);
            }
        }
    }

    private static String stamp(File file) {
        return file.length() + "@" + file.lastModified();
    }
}
