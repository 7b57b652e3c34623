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
    private static final String FOLDER = "sources/";

    private final Path root;
    private final Twins twins;

    /** @param twins those of the class that the output folder {@code root} holds */
    public Sources(Path root, Twins twins) {
        this.root = root;
        this.twins = twins;
    }

    /** For a class that may have grown: the folder of a student who now has a twin takes its new name. */
    public static Sources prepare(OutputFolder out, Twins twins) {
        var sources = new Sources(out.root(), twins);
        // Only a listing gives a folder's own letter case.
        String[] listed = out.root().resolve(FOLDER).toFile().list();
        List<String> names = listed == null ? List.of() : List.of(listed);
        for (String id : twins.ids()) {
            Path renamed = out.root().resolve(sources.folder(id));
            try {
                if (names.contains(SafeName.of(id)) && !Files.exists(renamed)) {
                    Files.move(renamed.resolveSibling(SafeName.of(id)), renamed);
                }
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
        return sources;
    }

    /** Those of the result's files that are here. */
    public List<SourceFile> read(SubmissionResult result) {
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
    public void write(OutputFolder out, SubmissionResult result, List<SourceFile> files) {
        removeOthers(result);
        var missing = new HashSet<>(files);
        read(result).forEach(missing::remove);
        Set<String> graded = result.sources().stream().map(GradedSource::path).collect(Collectors.toSet());
        missing.stream()
                .filter(file -> graded.contains(file.path()))
                .forEach(file -> out.write(path(result.id(), file.path()), file.text()));
    }

    /** The same, from another output folder. */
    public void adopt(OutputFolder out, Sources other, SubmissionResult result) {
        removeOthers(result);
        for (GradedSource source : result.sources()) {
            out.adopt(other.root.resolve(other.path(result.id(), source.path())), path(result.id(), source.path()));
        }
    }

    private void removeOthers(SubmissionResult result) {
        Path folder = root.resolve(folder(result.id()));
        if (!Files.isDirectory(folder)) {
            return;
        }
        Set<Path> kept = result.sources().stream()
                .map(source -> root.resolve(path(result.id(), source.path())))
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

    private String folder(String id) {
        return FOLDER + SafeName.of(twins.fileId(id));
    }

    private String path(String id, String source) {
        return folder(id) + '/' + SafeName.ofSource(source);
    }
}
