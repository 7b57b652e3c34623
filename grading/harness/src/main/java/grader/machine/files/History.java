package grader.machine.files;

import grader.machine.Place;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/** What each file was before a scope first changed it, so that the next test finds the disk as this one did. */
final class History {
    private sealed interface Before {}

    private enum Plain implements Before {
        ABSENT,
        FOLDER
    }

    private record Bytes(byte[] bytes) implements Before {}

    /** By depth of scope. A folder sorts before what it holds. */
    private final Map<Integer, NavigableMap<Path, Before>> scopes = new HashMap<>();

    private final Set<Path> kept = new HashSet<>();

    void remember(Path file, int depth) throws IOException {
        if (depth == 0 || isChanged(file, depth) || isKept(file)) {
            return;
        }
        // A class is initialised once, so what it sets up must serve the later tests too.
        if (!Place.isInInitialiser()) {
            Before before = Files.isRegularFile(file)
                    ? new Bytes(Files.readAllBytes(file))
                    : Files.exists(file) ? Plain.FOLDER : Plain.ABSENT;
            scopes.computeIfAbsent(depth, _ -> new TreeMap<>()).put(file, before);
        }
    }

    boolean isChanged(Path file, int depth) {
        NavigableMap<Path, Before> changed = scopes.get(depth);
        return changed != null && changed.containsKey(file);
    }

    void keepInside(Path folder) {
        kept.add(folder);
    }

    void undo(int depth) throws IOException {
        NavigableMap<Path, Before> changed = scopes.remove(depth);
        if (changed == null) {
            return;
        }
        for (var change : changed.reversed().entrySet()) {
            Path file = change.getKey();
            boolean sameKind = change.getValue() == Plain.FOLDER
                    ? Files.isDirectory(file)
                    : change.getValue() instanceof Bytes && Files.isRegularFile(file);
            if (!sameKind && Files.exists(file)) {
                for (Path inside : allUnder(file).reversed()) {
                    Files.delete(inside);
                }
            }
        }
        for (var change : changed.entrySet()) {
            if (change.getValue() instanceof Bytes(byte[] bytes)) {
                Files.createDirectories(change.getKey().getParent());
                Files.write(change.getKey(), bytes);
            } else if (change.getValue() == Plain.FOLDER) {
                Files.createDirectories(change.getKey());
            }
        }
        kept.removeAll(changed.keySet());
    }

    /** The file itself, then what it holds. */
    static List<Path> allUnder(Path file) throws IOException {
        try (Stream<Path> all = Files.walk(file)) {
            return all.toList();
        }
    }

    private boolean isKept(Path file) {
        return kept.stream().anyMatch(file::startsWith);
    }
}
