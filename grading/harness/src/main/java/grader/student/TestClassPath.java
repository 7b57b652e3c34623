package grader.student;

import static java.util.stream.Collectors.joining;

import grader.lab.Jars;
import java.io.File;
import java.net.URISyntaxException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** The harness and the libraries that Maven or an IDE put around it. */
final class TestClassPath {
    private TestClassPath() {}

    /** In a handout, {@code lib/checks.jar}. */
    static Path harness() {
        return Jars.of(TestClassPath.class);
    }

    /** Surefire loads them in a class loader of its own; an IDE names most of them in {@code java.class.path}. */
    static List<Path> all() {
        var entries = new ArrayList<Path>();
        for (ClassLoader loader = TestClassPath.class.getClassLoader(); loader != null; loader = loader.getParent()) {
            if (loader instanceof URLClassLoader listed) {
                Arrays.stream(listed.getURLs()).map(TestClassPath::path).forEach(entries::add);
            } else if (loader == ClassLoader.getSystemClassLoader()) {
                Arrays.stream(System.getProperty("java.class.path").split(File.pathSeparator))
                        .map(Path::of)
                        .forEach(entries::add);
            }
        }
        return entries;
    }

    /** The jars that have these file names, but for their version, which Maven chooses anew in each project. */
    static List<Path> named(List<String> fileNames) {
        List<String> wanted =
                fileNames.stream().map(TestClassPath::withoutVersion).toList();
        return all().stream()
                .filter(jar -> wanted.contains(withoutVersion(String.valueOf(jar.getFileName()))))
                .toList();
    }

    private static String withoutVersion(String fileName) {
        return fileName.replaceFirst("-\\d+(\\.|-).*", "");
    }

    /** A class path of these folders, then of all the libraries. */
    static String after(List<Path> folders) {
        return Stream.concat(folders.stream(), all().stream())
                .map(Path::toString)
                .collect(joining(File.pathSeparator));
    }

    /** The command that starts another JVM with these libraries. What it prints is in UTF-8. */
    static ProcessBuilder jvm(List<String> options, List<Path> folders, Class<?> main, List<String> arguments) {
        var command = new ArrayList<String>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(List.of("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-XX:-OmitStackTraceInFastThrow"));
        command.addAll(List.of("-Xmx400m", "-Dstdout.encoding=UTF-8", "-Dstderr.encoding=UTF-8"));
        command.addAll(options);
        command.addAll(List.of("-cp", after(folders), main.getName()));
        command.addAll(arguments);
        return new ProcessBuilder(command).redirectErrorStream(true);
    }

    private static Path path(URL url) {
        try {
            return Path.of(url.toURI());
        } catch (URISyntaxException e) {
            throw new IllegalStateException(e);
        }
    }
}
