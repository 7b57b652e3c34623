package benchmark;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;

/** Lays out classes of any size, from a few models. */
final class Classes {
    private static final Pattern METHOD =
            Pattern.compile("(?:static|public) (?!record)[\\w\\[\\]]+ (?!copy)\\w+\\([^)]*\\)[\\w\\s,]*\\{");
    private static final AtomicInteger EDITS = new AtomicInteger();

    private Classes() {}

    /** A class that goes round the models. */
    static Path copy(List<Path> models, int size, Path folder) throws IOException {
        for (int n = 0; n < size; n++) {
            Path model = models.get(n % models.size());
            for (Path source : sources(model)) {
                Path copy = folder.resolve("student-%04d".formatted(n)).resolve(model.relativize(source));
                FileUtils.copyFile(source.toFile(), copy.toFile());
            }
        }
        return folder;
    }

    /** The same, with no two files alike. */
    static Path distinct(List<Path> models, int size, Path folder) throws IOException {
        for (Path source : sources(copy(models, size, folder))) {
            edit(source);
        }
        return folder;
    }

    /** In one method of every {@code nth} submission, another each time. */
    static void addEndlessLoops(Path folder, int nth) throws IOException {
        List<Path> submissions = submissions(folder);
        var random = new Random(1);
        for (int n = 0; n < submissions.size(); n += nth) {
            var files = new ArrayList<Path>();
            for (Path source : sources(submissions.get(n))) {
                if (METHOD.matcher(read(source)).find()) {
                    files.add(source);
                }
            }
            Path source = files.get(random.nextInt(files.size()));
            String text = read(source);
            List<MatchResult> methods = METHOD.matcher(text).results().toList();
            int body = methods.get(random.nextInt(methods.size())).end();
            write(source, text.substring(0, body) + " for (int k$ = 0; k$ >= 0; k$ *= 2) {}" + text.substring(body));
        }
    }

    /** Adds a method that no other file has. */
    static void edit(Path source) throws IOException {
        String text = read(source);
        int end = Math.max(0, text.lastIndexOf('}'));
        String method = "static int copy%1$d() { return %1$d; }\n".formatted(EDITS.incrementAndGet());
        write(source, text.substring(0, end) + method + text.substring(end));
    }

    /** @param row the format of a student's row, given their name and their number */
    static Path sheet(Path submissions, String header, String row, Path folder) throws IOException {
        var lines = new ArrayList<>(List.of(header));
        for (Path submission : submissions(submissions)) {
            lines.add(row.formatted(submission.getFileName(), lines.size()));
        }
        return Files.write(folder.resolve("sheet.csv"), lines);
    }

    static List<Path> submissions(Path folder) throws IOException {
        try (Stream<Path> children = Files.list(folder)) {
            return children.filter(Files::isDirectory).sorted().toList();
        }
    }

    /** Without the students' own tests, which the baseline could not compile. */
    static List<Path> sources(Path submission) throws IOException {
        try (Stream<Path> files = Files.walk(submission)) {
            return files.filter(file -> file.toString().endsWith(".java")
                            && !file.toString().endsWith("Test.java")
                            && !submission.relativize(file).startsWith("src/test"))
                    .sorted()
                    .toList();
        }
    }

    /** Byte for byte, whatever the encoding. */
    private static String read(Path file) throws IOException {
        return Files.readString(file, StandardCharsets.ISO_8859_1);
    }

    private static void write(Path file, String text) throws IOException {
        Files.writeString(file, text, StandardCharsets.ISO_8859_1);
    }
}
