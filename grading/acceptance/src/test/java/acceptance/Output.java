package acceptance;

import grader.cli.results.Results;
import grader.cli.results.ResultsFile;
import grader.results.SubmissionResult;
import grader.text.Fingerprint;
import grader.text.Language;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Reads an output folder. */
final class Output {
    private Output() {}

    static Results results(Path out) {
        return ResultsFile.read(out, Language.EN);
    }

    static Map<String, SubmissionResult> byId(Path out) {
        var results = new TreeMap<String, SubmissionResult>();
        results(out).submissions().forEach(result -> results.put(result.id(), result));
        return results;
    }

    /** A fingerprint of every file, hidden ones included, by path. */
    static Map<String, String> files(Path folder) throws IOException {
        var files = new TreeMap<String, String>();
        try (Stream<Path> tree = Files.walk(folder)) {
            for (Path file : tree.filter(Files::isRegularFile).toList()) {
                files.put(folder.relativize(file).toString(), Fingerprint.of(Files.readAllBytes(file)));
            }
        }
        return files;
    }
}
