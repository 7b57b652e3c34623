package benchmark;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Lays out classes of any size, in which no two files have the same text. */
final class Classes {
    private static final Pattern METHOD = Pattern.compile("static [\\w\\[\\]]+ \\w+\\([^)]*\\)[\\w\\s,]*\\{");

    private final List<Path> models;

    Classes(Path folder) throws IOException {
        models = submissions(folder);
    }

    Path layOut(Path folder, int size) throws IOException {
        for (int n = 0; n < size; n++) {
            Path model = models.get(n % models.size());
            for (Path source : sources(model)) {
                Path copy = folder.resolve(String.format("student-%04d", n)).resolve(model.relativize(source));
                Files.createDirectories(copy.getParent());
                write(copy, withMethod(read(source), n));
            }
        }
        return folder;
    }

    /** In one method of every {@code nth} submission, another each time. */
    static void addEndlessLoops(Path folder, int nth) throws IOException {
        List<Path> submissions = submissions(folder);
        var random = new Random(1);
        for (int n = 0; n < submissions.size(); n += nth) {
            List<Path> sources = sources(submissions.get(n));
            Path source = sources.get(random.nextInt(sources.size()));
            String text = read(source);
            List<MatchResult> methods = METHOD.matcher(text)
                    .results()
                    .filter(method -> !method.group().contains(" copy"))
                    .toList();
            int body = methods.get(random.nextInt(methods.size())).end();
            write(source, text.substring(0, body) + " for (int k$ = 0; k$ >= 0; k$ *= 2) {}" + text.substring(body));
        }
    }

    static void edit(Path project) throws IOException {
        Path source = sources(project).get(0);
        write(source, withMethod(read(source), System.nanoTime() & Long.MAX_VALUE));
    }

    /** As Moodle would give it for that class. */
    static Path worksheet(Path folder, Path file) throws IOException {
        var lines = new ArrayList<>(List.of("Identifier,Full name,Grade,Maximum Grade,Feedback comments"));
        for (Path submission : submissions(folder)) {
            lines.add("Participant " + lines.size() + "," + submission.getFileName() + ",,20.00,");
        }
        return Files.write(file, lines);
    }

    static List<Path> submissions(Path folder) throws IOException {
        try (Stream<Path> children = Files.list(folder)) {
            return children.filter(Files::isDirectory).sorted().toList();
        }
    }

    static List<Path> sources(Path submission) throws IOException {
        try (Stream<Path> files = Files.walk(submission)) {
            return files.filter(file -> file.toString().endsWith(".java")
                            && !submission.relativize(file).startsWith("src/test"))
                    .sorted()
                    .toList();
        }
    }

    private static String withMethod(String text, long number) {
        int end = text.lastIndexOf('}');
        return text.substring(0, end) + "static long copy" + number + "() { return " + number + "L; }\n"
                + text.substring(end);
    }

    /** Byte for byte, whatever the encoding. */
    private static String read(Path file) throws IOException {
        return Files.readString(file, StandardCharsets.ISO_8859_1);
    }

    private static void write(Path file, String text) throws IOException {
        Files.writeString(file, text, StandardCharsets.ISO_8859_1);
    }
}
