package grader.cli.worker;

import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** How a worker's JVM is started: the same on every machine, and with none of the instructor's environment. */
final class WorkerCommand {
    private static final List<String> OPTIONS = List.of(
            "-XX:TieredStopAtLevel=1",
            "-XX:+UseSerialGC",
            "-XX:-OmitStackTraceInFastThrow",
            // Each submission leaves compiled code behind; short of room, the JVM would throw away javac's too.
            "-XX:ReservedCodeCacheSize=128m",
            "-XX:-UseCodeCacheFlushing",
            // Student code is compiled to serve for milliseconds, so what every method of it calls is not compiled into
            // it.
            "-XX:CompileCommand=quiet",
            "-XX:CompileCommand=dontinline,grader.machine.Hooks::*",
            "-XX:CompileCommand=dontinline,java.lang.Integer::valueOf",
            "-XX:CompileCommand=dontinline,java.lang.StringBuilder::*",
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

    private WorkerCommand() {}

    static ProcessBuilder of(String mainClass, String... arguments) {
        var command = new ArrayList<String>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(OPTIONS);
        ManagementFactory.getRuntimeMXBean().getInputArguments().stream()
                .filter(WorkerCommand::isInherited)
                .forEach(command::add);
        command.addAll(List.of("-cp", System.getProperty("java.class.path"), mainClass));
        command.addAll(List.of(arguments));
        var builder = new ProcessBuilder(command);
        builder.environment().keySet().removeIf(name -> !NEEDED_BY_WINDOWS.contains(name.toUpperCase(Locale.ROOT)));
        builder.environment().put("LC_ALL", "C.UTF-8");
        return builder;
    }

    /** The build's coverage agent, and the launcher's archive of classes, or the list that it makes it from. */
    private static boolean isInherited(String option) {
        return option.startsWith("-javaagent:") && option.contains("jacoco")
                || option.startsWith("-XX:SharedArchiveFile=")
                || option.startsWith("-XX:DumpLoadedClassList=");
    }
}
