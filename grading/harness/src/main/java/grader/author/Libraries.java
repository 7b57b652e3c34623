package grader.author;

import static java.util.stream.Collectors.joining;

import grader.lab.Dependency;
import grader.results.Location;
import java.io.File;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** Finds the jars of a lab's dependencies with the user's own Maven, which knows their mirrors and credentials. */
record Libraries(List<Path> all, List<Path> ofStudents) {
    private static final String PLUGIN = "org.apache.maven.plugins:maven-dependency-plugin:3.11.0:build-classpath";

    static Libraries resolve(SettingsFile settings, AuthorMessages messages) throws IOException {
        List<Dependency> all = settings.dependencies();
        List<Dependency> ofStudents =
                all.stream().filter(Dependency::forStudents).toList();
        List<Path> jars = jarsOf(all, settings, messages);
        return new Libraries(jars, ofStudents.equals(all) ? jars : jarsOf(ofStudents, settings, messages));
    }

    private static List<Path> jarsOf(List<Dependency> dependencies, SettingsFile settings, AuthorMessages messages)
            throws IOException {
        if (dependencies.isEmpty()) {
            return List.of();
        }
        Path folder = Files.createTempDirectory("libraries");
        Path pom = folder.resolve("pom.xml");
        Path answer = folder.resolve("jars.txt");
        Location at = settings.at(dependencies.getFirst().artifact());
        try {
            Files.writeString(pom, pomOf(dependencies));
            Process maven = new ProcessBuilder(
                            File.separatorChar == '\\' ? "mvn.cmd" : "mvn",
                            "--batch-mode",
                            "--quiet",
                            PLUGIN,
                            "-Dmdep.outputFile=jars.txt",
                            "-Dmdep.outputEncoding=UTF-8")
                    .directory(folder.toFile())
                    .redirectErrorStream(true)
                    .start();
            List<String> log = maven.inputReader().lines().toList();
            if (maven.waitFor() != 0) {
                throw messages.refusal(
                        at,
                        "libraries.failed",
                        log.stream()
                                .filter(line -> line.contains("ERROR"))
                                .limit(2)
                                .collect(joining(" ")));
            }
            return Arrays.stream(Files.readString(answer).strip().split(File.pathSeparator))
                    .map(Path::of)
                    .toList();
        } catch (IOException e) {
            throw messages.refusal(at, "libraries.failed", String.valueOf(e.getMessage()));
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException(e.toString());
        } finally {
            Stream.of(pom, answer, folder).map(Path::toFile).forEach(File::delete);
        }
    }

    private static String pomOf(List<Dependency> dependencies) {
        return dependencies.stream()
                .map(library ->
                        "<dependency><groupId>%s</groupId><artifactId>%s</artifactId><version>%s</version></dependency>"
                                .formatted(library.group(), library.artifact(), library.version()))
                .collect(joining(
                        "",
                        "<project><modelVersion>4.0.0</modelVersion><groupId>lab</groupId><artifactId>lab</artifactId>"
                                + "<version>1</version><dependencies>",
                        "</dependencies></project>"));
    }
}
