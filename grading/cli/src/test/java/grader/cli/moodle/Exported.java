package grader.cli.moodle;

import static grader.cli.results.Samples.grade;
import static grader.cli.results.Samples.publish;

import grader.cli.results.Results;
import grader.cli.results.Samples;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** Runs the export into a folder, and reads what it wrote. */
record Exported(Path folder) {
    /** The output names files without their folder. */
    Samples.Output export(Results results, String worksheet) throws IOException {
        Path file = Files.writeString(folder.resolve("worksheet.csv"), worksheet);
        Samples.Output output = grade(
                "export", "moodle", publish(results, folder.resolve("run")), file, "--out", folder, "--lang", "en");
        return new Samples.Output(output.status(), output.out().replace(folder + File.separator, ""), output.err());
    }

    String grades() throws IOException {
        return read("moodle-grades.csv");
    }

    String read(String name) throws IOException {
        return Files.readString(folder.resolve(name)).replace("\r\n", "\n").replaceFirst("^\uFEFF", "");
    }

    /** The pages of the zip, by their path. */
    Map<String, String> files() throws IOException {
        var pages = new TreeMap<String, String>();
        try (var zip = new ZipFile(folder.resolve("moodle-feedback.zip").toFile())) {
            for (ZipEntry entry : zip.stream().toList()) {
                pages.put(
                        entry.getName(), new String(zip.getInputStream(entry).readAllBytes(), StandardCharsets.UTF_8));
            }
        }
        return pages;
    }
}
