package grader.cli.handout;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import grader.lab.Jars;
import grader.lab.Lab;
import grader.rubric.ExerciseSpec;
import grader.rubric.Rubric;
import grader.student.Score;
import grader.text.Language;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.LocalDateTime;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.jspecify.annotations.Nullable;

/** The checks, the harness and the given classes, compiled. The same checks always give the same bytes. */
final class ChecksJar {
    private static final String MAVEN_EXTENSION = "grader.student.maven.ShortBuild";
    private static final LocalDateTime NO_DATE = LocalDateTime.of(2000, 1, 1, 0, 0);

    private ChecksJar() {}

    static byte[] build(Lab lab, Rubric rubric, @Nullable Language imposed) {
        var files = new TreeMap<>(lab.forStudents(
                rubric.exercises().stream().map(ExerciseSpec::id).toList()));
        addHarness(files);
        files.put("META-INF/sisu/javax.inject.Named", (MAVEN_EXTENSION + '\n').getBytes(UTF_8));
        String exercises = rubric.exercises().stream().map(ExerciseSpec::id).collect(joining(","));
        String language = imposed == null ? "" : imposed.code();
        files.put(Score.DEFAULTS, ("exercise=" + exercises + "\nlang=" + language + '\n').getBytes(UTF_8));
        // The rubric is found by listing folders, and a jar only has those that are written in it.
        for (String name : files.keySet().toArray(String[]::new)) {
            for (int slash = name.indexOf('/'); slash >= 0; slash = name.indexOf('/', slash + 1)) {
                files.put(name.substring(0, slash + 1), new byte[0]);
            }
        }
        return zip(files);
    }

    private static void addHarness(Map<String, byte[]> files) {
        Jars.filesUnder(Lab.class, "grader").forEach((name, bytes) -> files.put("grader/" + name, bytes));
        files.keySet().removeIf(name -> name.startsWith("grader/cli/"));
        String extensions = "org.junit.jupiter.api.extension.Extension";
        files.put(
                "META-INF/services/" + extensions,
                requireNonNull(Jars.filesUnder(Lab.class, "META-INF/services").get(extensions)));
    }

    private static byte[] zip(SortedMap<String, byte[]> files) {
        var bytes = new ByteArrayOutputStream();
        try (var jar = new ZipOutputStream(bytes)) {
            for (Map.Entry<String, byte[]> file : files.entrySet()) {
                var entry = new ZipEntry(file.getKey());
                entry.setTimeLocal(NO_DATE);
                jar.putNextEntry(entry);
                jar.write(file.getValue());
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }
}
