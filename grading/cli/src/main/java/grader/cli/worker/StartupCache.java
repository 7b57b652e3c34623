package grader.cli.worker;

import grader.lab.Lab;
import grader.lab.UserCache;
import grader.session.Settings;
import grader.source.SourceFile;
import grader.text.Fingerprint;
import grader.text.Language;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;

/**
 * The JDK's ahead-of-time cache, from which a worker starts with javac and JUnit already loaded. It is recorded while
 * the lab's reference is graded, never a student's work, by a process that outlives the first run.
 */
public final class StartupCache {
    private static final int KEPT = 3;

    private StartupCache() {}

    /** Has it made once this JVM ends, unless it exists or the machine will be thrown away. */
    public static void makeLater(Lab lab, Path labFolder) {
        Optional<Path> cache = location();
        if (cache.isEmpty() || Files.exists(folderOf(cache.get())) || System.getenv("CI") != null) {
            return;
        }
        var maker = new ProcessBuilder(
                        WorkerCommand.JAVA.toString(),
                        "-XX:TieredStopAtLevel=1",
                        "-XX:+UseSerialGC",
                        "--enable-native-access=ALL-UNNAMED",
                        "-cp",
                        jar().getPath(),
                        StartupCache.class.getName(),
                        cache.get().toString(),
                        lab.archive().toAbsolutePath().toString(),
                        labFolder.resolve("reference").toAbsolutePath().toString())
                .directory(new File(System.getProperty("java.io.tmpdir")))
                .redirectErrorStream(true)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD);
        Runtime.getRuntime().addShutdownHook(new Thread(() -> {
            try {
                maker.start();
            } catch (IOException workersStartWithoutIt) {
                return;
            }
        }));
    }

    static Optional<Path> find() {
        return location().filter(Files::isRegularFile);
    }

    /** Takes the cache to make, the lab's archive and its reference. */
    static void main(String[] arguments) throws IOException, InterruptedException {
        Path cache = Path.of(arguments[0]);
        Path folder = folderOf(cache);
        // Fails if another process is at work. The folder stays after a failure, which is then not repeated.
        Files.createDirectory(folder);
        // The cache holds the classes of the lab's hidden tests, so the folder is for its owner alone.
        folder.toFile().setExecutable(false, false);
        folder.toFile().setExecutable(true, true);
        forgetTheOldest(folderOf(folder));
        Path drafts = Files.createDirectory(folder.resolve("drafts"));
        try {
            String recording = "-XX:AOTConfiguration=" + drafts.resolve("recording");
            WorkerCommand worker = Workers.commandFor(Lab.read(Path.of(arguments[1])));
            WorkerCommand recorder = worker.with(List.of("-XX:AOTMode=record", recording), drafts);
            try (var workers = new Workers(1, recorder, Duration.ofMinutes(10))) {
                var settings = new Settings(Settings.DEFAULT_SEED, Language.FR, List.of());
                if (workers.grade(SourceFile.under(Path.of(arguments[2])), settings) instanceof Answer.Failed) {
                    return;
                }
            }
            Path draft = drafts.resolve("cache");
            Process assembler = worker.with(List.of("-XX:AOTMode=create", recording, "-XX:AOTCache=" + draft), drafts)
                    .start(drafts);
            if (assembler.waitFor() == 0) {
                Files.move(draft, cache, StandardCopyOption.ATOMIC_MOVE);
            }
        } finally {
            FileUtils.deleteQuietly(drafts.toFile());
        }
    }

    /** A cache serves one jar on one JDK. There is none for a class path of folders, as in the build. */
    private static Optional<Path> location() {
        File jar = jar();
        if (!jar.isFile()) {
            return Optional.empty();
        }
        String key =
                Fingerprint.of(List.of(WorkerCommand.JAVA, Runtime.version(), jar, jar.length(), jar.lastModified())
                        .toString());
        return UserCache.folder("startup").map(caches -> caches.resolve(key.substring(0, 16), "worker.aot"));
    }

    private static File jar() {
        return new File(System.getProperty("java.class.path")).getAbsoluteFile();
    }

    private static Path folderOf(Path path) {
        return path.resolveSibling(".").normalize();
    }

    private static void forgetTheOldest(Path caches) throws IOException {
        try (Stream<Path> all = Files.list(caches)) {
            all.map(Path::toFile)
                    .sorted(Comparator.comparingLong(File::lastModified).reversed())
                    .skip(KEPT)
                    .forEach(FileUtils::deleteQuietly);
        }
    }
}
