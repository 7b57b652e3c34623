package acceptance;

import grader.cli.results.Results;
import grader.cli.results.ResultsFile;
import grader.results.SubmissionResult;
import grader.text.Fingerprint;
import grader.text.Language;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Reads a folder that a command wrote. */
public final class Output {
    private Output() {}

    public static Results results(Path out) {
        return ResultsFile.read(out, Language.EN);
    }

    public static Map<String, SubmissionResult> byId(Path out) {
        var results = new TreeMap<String, SubmissionResult>();
        results(out).submissions().forEach(result -> results.put(result.id(), result));
        return results;
    }

    /** The path of every file, with {@code /}. */
    public static Set<String> paths(Path folder) throws IOException {
        return files(folder).keySet();
    }

    /** A fingerprint of every file, hidden ones included, by path. */
    public static Map<String, String> files(Path folder) throws IOException {
        var files = new TreeMap<String, String>();
        try (Stream<Path> tree = Files.walk(folder)) {
            for (Path file : tree.filter(Files::isRegularFile).toList()) {
                files.put(
                        folder.relativize(file).toString().replace(File.separatorChar, '/'),
                        Fingerprint.of(Files.readAllBytes(file)));
            }
        }
        return files;
    }
}
