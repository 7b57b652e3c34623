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
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;

/**
 * The JDK's ahead-of-time caches, from which a worker and the controller start with their classes already loaded. They
 * are recorded while the lab's own programs are graded, never a student's work, by a process that outlives the first run.
 */
public final class StartupCache {
    private static final int KEPT = 3;

    /** Names the file from which the launcher would start the controller. */
    private static final String OF_CONTROLLER = "grade.cache";

    private static final List<String> PROGRAMS = List.of("reference", "student-template");

    private StartupCache() {}

    /** Has them made once this JVM ends, unless they exist or the machine will be thrown away. */
    public static void makeLater(Lab lab, Path labFolder) {
        Optional<Path> cache = location();
        if (cache.isEmpty() || Files.exists(folderOf(cache.get())) || System.getenv("CI") != null) {
            return;
        }
        ProcessBuilder maker = quietJava(
                "--enable-native-access=ALL-UNNAMED",
                "-D" + OF_CONTROLLER + '=' + System.getProperty(OF_CONTROLLER, ""),
                "-cp",
                jar(),
                StartupCache.class.getName(),
                cache.get(),
                lab.archive().toAbsolutePath(),
                labFolder.toAbsolutePath());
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

    /** Takes the workers' cache to make, the lab's archive and its folder. */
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
            Path labFolder = Path.of(arguments[2]);
            for (String program : PROGRAMS) {
                FileUtils.copyDirectory(
                        labFolder.resolve(program).toFile(),
                        drafts.resolve("class", program).toFile(),
                        file -> file.isDirectory() || SourceFile.isJava(file.getName()));
            }
            makeForWorkers(cache, Lab.read(Path.of(arguments[1])), drafts);
            if (!System.getProperty(OF_CONTROLLER).isEmpty()) {
                makeForController(Path.of(System.getProperty(OF_CONTROLLER)), labFolder, drafts);
            }
        } finally {
            FileUtils.deleteQuietly(drafts.toFile());
        }
    }

    private static void makeForWorkers(Path cache, Lab lab, Path drafts) throws IOException, InterruptedException {
        String recording = "-XX:AOTConfiguration=" + drafts.resolve("recording");
        WorkerCommand worker = Workers.commandFor(lab);
        WorkerCommand recorder = worker.with(List.of("-XX:AOTMode=record", recording), drafts);
        try (var workers = new Workers(1, recorder, Duration.ofMinutes(10))) {
            var settings = new Settings(Settings.DEFAULT_SEED, Language.FR, List.of());
            for (String program : PROGRAMS) {
                if (workers.grade(SourceFile.under(drafts.resolve("class", program)), settings)
                        instanceof Answer.Failed) {
                    return;
                }
            }
        }
        Path draft = drafts.resolve("worker");
        Process assembler = worker.with(List.of("-XX:AOTMode=create", recording, "-XX:AOTCache=" + draft), drafts)
                .start(drafts);
        if (assembler.waitFor() == 0) {
            Files.move(draft, cache, StandardCopyOption.ATOMIC_MOVE);
        }
    }

    /** The launcher only uses a cache that has its jar's date, so that date is given last. */
    private static void makeForController(Path cache, Path labFolder, Path drafts)
            throws IOException, InterruptedException {
        FileTime built = Files.getLastModifiedTime(jar().toPath());
        Path draft = drafts.resolve("controller");
        Process run = quietJava(
                        "-XX:AOTCacheOutput=" + draft,
                        "-jar",
                        jar(),
                        "run",
                        drafts.resolve("class"),
                        "--lab",
                        labFolder,
                        "--out",
                        drafts.resolve("out"))
                .start();
        if (run.waitFor() == 0) {
            Files.setPosixFilePermissions(draft, PosixFilePermissions.fromString("rw-------"));
            Files.move(draft, cache, StandardCopyOption.REPLACE_EXISTING);
            Files.setLastModifiedTime(cache, built);
        }
    }

    private static ProcessBuilder quietJava(Object... arguments) {
        Stream<Object> java = Stream.of(WorkerCommand.JAVA, "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC");
        return new ProcessBuilder(Stream.concat(java, Stream.of(arguments))
                        .map(Object::toString)
                        .toList())
                .directory(new File(System.getProperty("java.io.tmpdir")))
                .redirectErrorStream(true)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD);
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
