package grader.source;

import static java.util.stream.Collectors.joining;

import grader.results.Note;
import grader.text.Language;
import grader.text.Messages;
import grader.text.Visible;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** What is said about the search for one submission's work. A note's id is the key of its wording. */
final class Notes {
    private static final int NAMED_FILES = 5;
    private static final int LONGEST_NAME = 200;

    private final Messages messages;
    private final Set<Note> repairs = new LinkedHashSet<>();
    private final Set<Note> flags = new LinkedHashSet<>();

    Notes(Language language) {
        messages = Messages.of(Notes.class, language);
    }

    static String shown(String name) {
        return Visible.line(Visible.cut(name, LONGEST_NAME));
    }

    static String paths(List<Parsed> files) {
        return files.stream()
                .limit(NAMED_FILES)
                .map(file -> shown(file.path()))
                .collect(joining(", ", "", files.size() > NAMED_FILES ? ", ..." : ""));
    }

    String text(String key, Object... arguments) {
        return messages.get(key, arguments);
    }

    void repair(String id, Object... arguments) {
        repairs.add(new Note(id, text(id, arguments)));
    }

    void flag(String id, Object... arguments) {
        flags.add(new Note(id, text(id, arguments)));
    }

    void addAll(Notes others) {
        repairs.addAll(others.repairs);
        flags.addAll(others.flags);
    }

    List<Note> repairs() {
        return List.copyOf(repairs);
    }

    List<Note> flags() {
        return List.copyOf(flags);
    }
}
