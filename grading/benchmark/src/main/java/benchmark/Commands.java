package benchmark;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** Runs commands, and says what they cost. One that fails ends the benchmark. */
final class Commands {
    private static final long MILLIS_BETWEEN_SAMPLES = 500;

    private final Path log;

    /** @param megabytes the most that the process and its children held at once */
    record Cost(double seconds, long megabytes) {}

    Commands(Path log) {
        this.log = log;
    }

    Cost grade(Object... arguments) throws IOException, InterruptedException {
        Stream<Object> command = Stream.concat(Stream.of(Path.of("grade").toAbsolutePath()), Stream.of(arguments));
        return run(new ProcessBuilder(command.map(String::valueOf).toList()));
    }

    Cost mavenTest(Path project) throws IOException, InterruptedException {
        var builder = new ProcessBuilder("mvn", "--batch-mode", "test").directory(project.toFile());
        // The Maven that started the benchmark leaves these behind.
        builder.environment().keySet().removeAll(List.of("MAVEN_PROJECTBASEDIR", "MAVEN_CMD_LINE_ARGS", "MAVEN_OPTS"));
        return run(builder);
    }

    /** With the options of the JVM that make javac fastest here, which are also the workers'. */
    Cost compileOnly(Path submissions, int passes) throws IOException, InterruptedException {
        return run(new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC",
                "-cp",
                System.getProperty("java.class.path"),
                CompileOnly.class.getName(),
                submissions.toString(),
                "tests/given/target/classes",
                String.valueOf(passes)));
    }

    private Cost run(ProcessBuilder builder) throws IOException, InterruptedException {
        long start = System.nanoTime();
        Process process =
                builder.redirectErrorStream(true).redirectOutput(log.toFile()).start();
        long kilobytes = 0;
        while (!process.waitFor(MILLIS_BETWEEN_SAMPLES, TimeUnit.MILLISECONDS)) {
            Stream<ProcessHandle> family = Stream.concat(Stream.of(process.toHandle()), process.descendants());
            kilobytes = Math.max(
                    kilobytes, family.mapToLong(Commands::residentKilobytes).sum());
        }
        double seconds = (System.nanoTime() - start) / 1e9;
        if (process.exitValue() != 0) {
            throw new IllegalStateException(builder.command() + " failed:\n" + Files.readString(log));
        }
        return new Cost(seconds, kilobytes / 1024);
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
