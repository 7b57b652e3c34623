package acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.condition.OS;

/** A student's real build, with the Maven, the JDK and the local repository that run these tests. */
public record Maven(int status, String out) {
    public static Maven test(Path project, String... options) throws IOException, InterruptedException {
        return finish(process(project, "test", options));
    }

    public static Maven finish(ProcessBuilder maven) throws IOException, InterruptedException {
        Grade run = Grade.finish(maven);
        return new Maven(run.status(), run.out().replaceAll("\033\\[0?m", ""));
    }

    public static ProcessBuilder process(Path project, String goal, String... options) {
        String launcher = OS.WINDOWS.isCurrentOs() ? "mvn.cmd" : "mvn";
        String home = System.getProperty("maven.home");
        var command = new ArrayList<String>();
        command.add(home == null ? launcher : Path.of(home, "bin", launcher).toString());
        command.addAll(List.of("--batch-mode", "--no-transfer-progress", goal));
        if (System.getProperty("localRepository") != null) {
            command.add("-Dmaven.repo.local=" + System.getProperty("localRepository"));
        }
        command.addAll(List.of(options));
        var builder = new ProcessBuilder(command).directory(project.toFile()).redirectErrorStream(true);
        // What the outer build says of its own project.
        builder.environment().keySet().removeAll(List.of("MAVEN_BASEDIR", "MAVEN_PROJECTBASEDIR", "MAVEN_ARGS"));
        builder.environment().put("JAVA_HOME", System.getProperty("java.home"));
        // The checks run in Maven's own JVM, so coverage is measured there. MAVEN_OPTS cannot hold a space.
        Grade.process().command().stream()
                .filter(option -> option.startsWith("-javaagent:") && !option.contains(" "))
                .forEach(agent -> builder.environment().merge("MAVEN_OPTS", agent, (old, same) -> old + " " + agent));
        return builder;
    }

    /** What the tests printed, once it is known that only Maven's footer follows it. */
    public String report() {
        int start = out.indexOf('\n', out.lastIndexOf("[INFO] --- "));
        String report = out.substring(start, out.indexOf("[INFO] -------", start));
        assertThat(report).as(out).doesNotContain("[ERROR]", "[WARNING]", "Tests run");
        assertThat(out).doesNotContain("\tat ");
        // Some mirrors lack this file, which Maven asks of every repository.
        assertThat(out.lines().filter(line -> !line.contains("prefixes.txt")))
                .noneMatch(line -> line.matches("(?i)(\\[[^]]*])*\\[?warning.*"));
        return report.replaceAll("(?m)^\\[INFO].*\n", "").strip();
    }
}
