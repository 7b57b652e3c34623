package grader.cli.handout;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import grader.lab.Jars;
import grader.lab.Lab;
import grader.student.Score;
import grader.text.Language;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.time.LocalDateTime;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.jspecify.annotations.Nullable;

/** The harness, and the part of a lab that students may have. The same lab always gives the same bytes. */
final class ChecksJar {
    private static final String MAVEN_EXTENSION = "grader.student.maven.ShortBuild";
    private static final String JUNIT_EXTENSIONS = "META-INF/services/org.junit.jupiter.api.extension.Extension";
    private static final LocalDateTime NO_DATE = LocalDateTime.of(2000, 1, 1, 0, 0);

    private ChecksJar() {}

    static byte[] build(Lab lab, List<String> exercises, @Nullable Language imposed) throws IOException {
        var files = new TreeMap<>(lab.forStudents(exercises));
        files.putAll(harness());
        files.put("META-INF/sisu/javax.inject.Named", (MAVEN_EXTENSION + '\n').getBytes(UTF_8));
        String defaults = "lang=%s\n%s=%s\n%s=%s\n"
                .formatted(
                        imposed == null ? "" : imposed.code(),
                        Score.LIBRARIES,
                        fileNames(lab.index().libraries()),
                        Score.STUDENT_LIBRARIES,
                        fileNames(lab.index().studentLibraries()));
        files.put(Score.DEFAULTS, defaults.getBytes(UTF_8));
        return zip(files);
    }

    private static String fileNames(List<String> jars) {
        return jars.stream().map(jar -> new File(jar).getName()).collect(joining(","));
    }

    private static Map<String, byte[]> harness() {
        var files = new TreeMap<String, byte[]>();
        for (String folder : List.of("grader", "META-INF/services")) {
            Jars.filesUnder(Lab.class, folder).forEach((name, bytes) -> files.put(folder + '/' + name, bytes));
        }
        // The tool's own jar also holds the command line, and the services of its libraries.
        files.keySet()
                .removeIf(name -> name.startsWith("grader/cli/")
                        || name.startsWith("META-INF/") && !name.equals(JUNIT_EXTENSIONS));
        return files;
    }

    private static byte[] zip(SortedMap<String, byte[]> files) throws IOException {
        var bytes = new ByteArrayOutputStream();
        try (var jar = new ZipOutputStream(bytes)) {
            for (Map.Entry<String, byte[]> file : files.entrySet()) {
                var entry = new ZipEntry(file.getKey());
                entry.setTimeLocal(NO_DATE);
                jar.putNextEntry(entry);
                jar.write(file.getValue());
            }
        }
        return bytes.toByteArray();
    }
}
