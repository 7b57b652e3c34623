package benchmark;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;

/** Runs commands, and says what they cost. One that fails ends the benchmark. */
final class Commands {
    /** The checkout, which is also the bundled lab. */
    static final Path ROOT = Path.of("").toAbsolutePath();

    private static final Path CONTROLLER_CACHE = ROOT.resolve("grading/cli/target/grade.aot");
    private static final long MILLIS_BETWEEN_SAMPLES = 500;
    private static final Duration PATIENCE = Duration.ofMinutes(5);

    private final Path work;
    private final Path log;
    private final Set<Path> compiledLabs = new HashSet<>();

    /** @param megabytes the most that the process and its children held at once */
    record Cost(double seconds, long megabytes) {}

    Commands(Path work) {
        this.work = work;
        log = work.resolve("last.log");
    }

    /** Builds the grader, and waits for the start-up caches that its first run leaves behind. */
    void warmUp() throws IOException, InterruptedException {
        Files.deleteIfExists(CONTROLLER_CACHE);
        grade("check", ROOT.resolve("reference"), "--out", newFolder());
        await(CONTROLLER_CACHE.toFile()::exists);
    }

    Path newFolder() throws IOException {
        return Files.createTempDirectory(work, "folder");
    }

    Cost grade(Object... arguments) throws IOException, InterruptedException {
        return run(command(ROOT.resolve("grade"), arguments));
    }

    /** @param lab is compiled first, as it is once for each change to it */
    Cost run(Path lab, Path submissions, Path out) throws IOException, InterruptedException {
        if (compiledLabs.add(lab)) {
            grade("check", lab.resolve("reference"), "--lab", lab, "--out", newFolder());
        }
        return grade("run", submissions, "--lab", lab, "--seed", 1, "--shard", "1/1", "--out", out);
    }

    /** As on a new machine: the lab is not compiled, and there is no start-up cache. */
    Cost firstRun(Path lab, Path submissions) throws IOException, InterruptedException {
        ProcessBuilder run =
                command(ROOT.resolve("grade"), "run", submissions, "--lab", lab, "--seed", 1, "--out", newFolder());
        run.environment().put("CI", "true");
        run.environment().put("XDG_CACHE_HOME", newFolder().toString());
        Path aside = Files.move(CONTROLLER_CACHE, CONTROLLER_CACHE.resolveSibling("grade.aside"));
        try {
            return run(run);
        } finally {
            Files.move(aside, CONTROLLER_CACHE);
        }
    }

    ProcessBuilder maven(Path project, Object... arguments) {
        ProcessBuilder maven = command("mvn", arguments).directory(project.toFile());
        // The Maven that started the benchmark leaves these behind.
        maven.environment().keySet().removeAll(List.of("MAVEN_PROJECTBASEDIR", "MAVEN_CMD_LINE_ARGS", "MAVEN_OPTS"));
        return maven;
    }

    /** With the options of the JVM that make javac fastest here, which are also the workers'. */
    Cost compileOnly(Path lab, Path submissions) throws IOException, InterruptedException {
        return run(command(
                Path.of(System.getProperty("java.home"), "bin", "java"),
                "-XX:TieredStopAtLevel=1",
                "-XX:CompileThresholdScaling=0.2",
                "-XX:+UseSerialGC",
                "-cp",
                System.getProperty("java.class.path"),
                CompileOnly.class.getName(),
                submissions,
                CompileOnly.givenClasses(lab, newFolder())));
    }

    /** It exits with 1 if a mutant survives. */
    Cost mutants(Path lab) throws IOException, InterruptedException {
        return run(command(ROOT.resolve("grade"), "mutants", "--lab", lab), 1);
    }

    Cost run(ProcessBuilder builder) throws IOException, InterruptedException {
        return run(builder, 0);
    }

    private Cost run(ProcessBuilder builder, int highestStatus) throws IOException, InterruptedException {
        long start = System.nanoTime();
        Process process = builder.start();
        long kilobytes = 0;
        while (!process.waitFor(MILLIS_BETWEEN_SAMPLES, TimeUnit.MILLISECONDS)) {
            Stream<ProcessHandle> family = Stream.concat(Stream.of(process.toHandle()), process.descendants());
            kilobytes = Math.max(
                    kilobytes, family.mapToLong(Commands::residentKilobytes).sum());
        }
        double seconds = (System.nanoTime() - start) / 1e9;
        if (process.exitValue() > highestStatus) {
            throw new IllegalStateException(builder.command() + " failed:\n" + Files.readString(log));
        }
        return new Cost(seconds, kilobytes / 1024);
    }

    /** Returns the seconds that it waited. */
    double await(BooleanSupplier done) throws IOException, InterruptedException {
        Instant start = Instant.now();
        while (!done.getAsBoolean()) {
            if (Instant.now().isAfter(start.plus(PATIENCE))) {
                throw new IllegalStateException("Nothing came of this:\n" + Files.readString(log));
            }
            Thread.sleep(5);
        }
        return start.until(Instant.now()).toNanos() / 1e9;
    }

    private ProcessBuilder command(Object program, Object... arguments) {
        var builder = new ProcessBuilder(Stream.concat(Stream.of(program), Stream.of(arguments))
                .map(Object::toString)
                .toList());
        builder.environment().remove("CI");
        builder.environment().put("XDG_CACHE_HOME", work.resolve("cache").toString());
        return builder.redirectErrorStream(true).redirectOutput(log.toFile());
    }

    private static long residentKilobytes(ProcessHandle process) {
        try (Stream<String> status = Files.lines(Path.of("/proc/" + process.pid() + "/status"))) {
            return status.filter(line -> line.startsWith("VmRSS:"))
                    .mapToLong(line -> Long.parseLong(line.replaceAll("\\D", "")))
                    .sum();
        } catch (IOException | UncheckedIOException ended) {
            return 0;
        }
    }
}
