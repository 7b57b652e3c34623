package grader.cli.intake;

import static java.util.stream.Collectors.joining;

import grader.results.Note;
import grader.text.Messages;
import grader.text.Visible;
import java.util.EnumMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Gathers remarks into one short note of each kind. */
final class UploadRemarks {
    private static final int NAMED = 5;

    private final Map<Remark, Set<String>> files = new EnumMap<>(Remark.class);

    void add(Remark remark, String path) {
        Set<String> paths = files.computeIfAbsent(remark, any -> new LinkedHashSet<>());
        if (paths.size() <= NAMED) {
            paths.add(path);
        }
    }

    boolean names(Remark remark, String path) {
        return files.getOrDefault(remark, Set.of()).contains(path);
    }

    boolean areAllRepairs() {
        return files.keySet().stream().allMatch(remark -> remark.weight == Remark.Weight.REPAIR);
    }

    List<Note> notes(Messages messages, Remark.Weight... weights) {
        return files.entrySet().stream()
                .filter(entry -> List.of(weights).contains(entry.getKey().weight))
                .map(entry -> new Note(
                        entry.getKey().id(), messages.get(entry.getKey().id(), list(entry.getValue()))))
                .toList();
    }

    static String show(String path) {
        return Visible.line(Visible.cut(path, 160));
    }

    private static String list(Set<String> paths) {
        return paths.stream().limit(NAMED).map(UploadRemarks::show).collect(joining(", "))
                + (paths.size() > NAMED ? ", ..." : "");
    }
}
