package grader.cli.worker;

import java.io.File;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * How a worker's JVM is started: the same on every machine, confined, and with none of the instructor's environment.
 *
 * @param program any options of its own, then the main class and its arguments
 * @param readable what it may read, besides the JDK and the class path
 * @param writable what it may write, besides its scratch folder
 */
record WorkerCommand(List<String> program, List<Path> readable, List<Path> writable) {
    static final Path JAVA = Path.of(System.getProperty("java.home"), "bin", "java");

    private static final List<String> OPTIONS = List.of(
            "-XX:TieredStopAtLevel=1",
            // Much of javac, JUnit and the rewriter runs only a few times for each submission, and would stay
            // interpreted.
            "-XX:CompileThresholdScaling=0.2",
            "-XX:+UseSerialGC",
            "-XX:-OmitStackTraceInFastThrow",
            // Each submission leaves compiled code behind; short of room, the JVM would throw away javac's too.
            "-XX:ReservedCodeCacheSize=128m",
            "-XX:-UseCodeCacheFlushing",
            // A student's method serves for milliseconds: inlining these into each one costs more than it saves.
            "-XX:CompileCommand=quiet",
            "-XX:CompileCommand=dontinline,grader.machine.Hooks::enter",
            "-XX:CompileCommand=dontinline,java.lang.Integer::valueOf",
            "-XX:CompileCommand=dontinline,java.lang.StringBuilder::*",
            // An endless loop comes here a billion times.
            "-XX:CompileCommand=inline,grader.machine.Meter::loop",
            // Only Linux knows this one.
            "-XX:+IgnoreUnrecognizedVMOptions",
            "-XX:+UseTransparentHugePages",
            "-Xms320m",
            "-Xmx320m",
            "-Dfile.encoding=UTF-8",
            "-Djava.awt.headless=true",
            "-Duser.language=en",
            "-Duser.country=US",
            "-Duser.timezone=UTC",
            // The JVM itself must write nothing on the channel, and leave no file behind.
            "-Xlog:disable",
            "-XX:+DisplayVMOutputToStderr",
            "-XX:+SuppressFatalErrorMessage",
            "-XX:-CreateCoredumpOnCrash",
            "-XX:-UsePerfData");
    private static final Set<String> NEEDED_BY_WINDOWS = Set.of("SYSTEMROOT", "TEMP", "TMP");

    private static final Pattern COVERAGE_AGENT = Pattern.compile("-javaagent:(.*jacoco.*?)=destfile=([^,]*).*");

    /** The same, with more options, and one folder to write in. */
    WorkerCommand with(List<String> options, Path folder) {
        return new WorkerCommand(
                Stream.concat(options.stream(), program.stream()).toList(), readable, List.of(folder));
    }

    /** @param scratch an empty folder, which becomes the worker's current and temporary one */
    Process start(Path scratch) throws IOException {
        List<Path> classPath = Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
                .filter(entry -> !entry.isEmpty())
                .map(entry -> Path.of(entry).toAbsolutePath())
                .toList();
        var read = new ArrayList<>(readable);
        read.addAll(classPath);
        var written = new ArrayList<>(writable);
        written.add(scratch);

        var command = new ArrayList<String>();
        command.add(JAVA.toString());
        command.addAll(OPTIONS);
        StartupCache.find().ifPresent(cache -> {
            command.add("-XX:AOTCache=" + cache);
            read.add(cache);
        });
        for (String option : ManagementFactory.getRuntimeMXBean().getInputArguments()) {
            Matcher agent = COVERAGE_AGENT.matcher(option);
            if (agent.matches()) {
                command.add(option);
                read.add(Path.of(agent.group(1)));
                written.add(Path.of(agent.group(2)));
            }
        }
        command.add("-Djava.io.tmpdir=" + scratch);
        command.add("-cp");
        command.add(String.join(
                File.pathSeparator, classPath.stream().map(Path::toString).toList()));
        command.addAll(program);

        var builder = new ProcessBuilder(command).directory(scratch.toFile());
        builder.environment().keySet().removeIf(name -> !NEEDED_BY_WINDOWS.contains(name.toUpperCase(Locale.ROOT)));
        builder.environment().put("LC_ALL", "C.UTF-8");
        return Confinement.start(builder, read, written);
    }
}
