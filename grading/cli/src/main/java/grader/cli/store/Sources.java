package grader.cli.store;

import grader.results.GradedSource;
import grader.results.SubmissionResult;
import grader.source.SourceFile;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The sources as graded: {@code sources/<student>/<path>}, in UTF-8. */
public final class Sources {
    private Sources() {}

    /** Those of the result's files that are in the output folder {@code root}. */
    public static List<SourceFile> read(Path root, SubmissionResult result) {
        var files = new ArrayList<SourceFile>();
        for (GradedSource source : result.sources()) {
            Path file = root.resolve(path(result.id(), source.path()));
            try {
                if (Files.isRegularFile(file)) {
                    files.add(new SourceFile(
                            source.path(), new String(Files.readAllBytes(file), StandardCharsets.UTF_8)));
                }
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
        return files;
    }

    /** Leaves the student's folder with those of {@code files} that were graded, and no other Java file. */
    public static void write(OutputFolder out, SubmissionResult result, List<SourceFile> files) {
        removeOthers(out, result);
        var missing = new HashSet<>(files);
        read(out.root(), result).forEach(missing::remove);
        Set<String> graded = result.sources().stream().map(GradedSource::path).collect(Collectors.toSet());
        missing.stream()
                .filter(file -> graded.contains(file.path()))
                .forEach(file -> out.write(path(result.id(), file.path()), file.text()));
    }

    /** The same, from another output folder. */
    public static void adopt(OutputFolder out, Path otherRoot, SubmissionResult result) {
        removeOthers(out, result);
        result.sources().forEach(source -> out.adopt(otherRoot, path(result.id(), source.path())));
    }

    private static void removeOthers(OutputFolder out, SubmissionResult result) {
        Path folder = out.root().resolve(folder(result.id()));
        if (!Files.isDirectory(folder)) {
            return;
        }
        Set<Path> kept = result.sources().stream()
                .map(source -> out.root().resolve(path(result.id(), source.path())))
                .collect(Collectors.toSet());
        try (Stream<Path> tree = Files.walk(folder)) {
            for (Path path : tree.sorted(Comparator.reverseOrder()).toList()) {
                if (Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS)) {
                    path.toFile().delete(); // only goes if it is empty
                } else if (SourceFile.isJava(path.toString()) && !kept.contains(path)) {
                    Files.delete(path);
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static String folder(String id) {
        return "sources/" + SafeName.of(id);
    }

    private static String path(String id, String source) {
        return folder(id) + '/' + SafeName.ofSource(source);
    }
}
