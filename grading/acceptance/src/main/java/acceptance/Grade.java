package acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import grader.cli.Main;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.lang.management.ManagementFactory;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** What the {@code grade} command did. It runs from the test class path; arguments are anything with a toString. */
public record Grade(int status, String out, String err) {
    /** In this JVM. Workers are real processes all the same. */
    public static Grade run(Object... arguments) {
        var out = new StringWriter();
        var err = new StringWriter();
        int status = Main.run(
                new PrintWriter(out), new PrintWriter(err), strings(arguments).toArray(String[]::new));
        return of(status, out.toString(), err.toString());
    }

    /** The same, for a command that must succeed. */
    public static Grade ok(Object... arguments) {
        return run(arguments).succeeded();
    }

    /** As a process of its own, to be adjusted, then started or given to {@link #finish}. */
    public static ProcessBuilder process(Object... arguments) {
        var command = new ArrayList<String>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        ManagementFactory.getRuntimeMXBean().getInputArguments().stream()
                .filter(option -> option.startsWith("-javaagent:") && option.contains("jacoco"))
                .forEach(command::add);
        command.addAll(List.of("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "--enable-native-access=ALL-UNNAMED"));
        command.add("-Dgrade.lab=" + Project.LAB);
        command.addAll(List.of("-cp", System.getProperty("java.class.path"), Main.class.getName()));
        command.addAll(strings(arguments));
        return new ProcessBuilder(command);
    }

    /** Runs any process to its end. */
    public static Grade finish(ProcessBuilder builder) throws IOException, InterruptedException {
        Path out = Files.createTempFile("grade", ".out");
        Path err = Files.createTempFile("grade", ".err");
        Process process =
                builder.redirectOutput(out.toFile()).redirectError(err.toFile()).start();
        try {
            assertThat(process.waitFor(10, TimeUnit.MINUTES))
                    .as("%s ends", builder.command())
                    .isTrue();
            return of(process.exitValue(), read(out), read(err));
        } finally {
            process.destroyForcibly();
            out.toFile().delete();
            err.toFile().delete();
        }
    }

    public Grade succeeded() {
        assertThat(status).as("exit status, after:%n%s%s", out, err).isZero();
        return this;
    }

    /** Asserts that the command was turned down, in one line that says all this. */
    public void refused(String... words) {
        assertThat(status).as("exit status, after:%n%s%s", out, err).isEqualTo(2);
        assertThat(err).startsWith("grade: ").hasLineCount(1).contains(words);
    }

    private static Grade of(int status, String out, String err) {
        return new Grade(status, out.replace("\r\n", "\n"), err.replace("\r\n", "\n"));
    }

    private static String read(Path file) throws IOException {
        return new String(Files.readAllBytes(file), StandardCharsets.UTF_8);
    }

    private static List<String> strings(Object[] arguments) {
        return Arrays.stream(arguments).map(String::valueOf).toList();
    }
}
