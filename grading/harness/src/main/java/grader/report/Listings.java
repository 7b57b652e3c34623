package grader.report;

import grader.results.GradedSource;
import grader.results.Location;
import grader.results.SubmissionResult;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** The student's sources on their page, with remarks at their lines and the links into them. */
final class Listings {
    /** @param anchor of the line; empty, like its code, if the page does not show that file */
    record Place(String label, String anchor, String code) {}

    /** @param html the numbered lines; empty if the text is not at hand */
    record Listing(String path, String sha256, String coverage, boolean commented, String html) {}

    /** Why a line stands out; the first that applies decides its look. In lower case, a class of the style sheet. */
    enum Reason {
        STOPPED,
        REJECTED,
        SUSPECT,
        COMMENT
    }

    private record MarginNote(Reason reason, String text) {}

    private final List<GradedSource> graded;
    private final SourceLines code;
    private final Phrases words;
    private final Map<String, Map<Integer, Set<MarginNote>>> linkedLines = new HashMap<>();

    Listings(SubmissionResult result, SourceLines code, Phrases words) {
        this.graded = result.sources();
        this.code = code;
        this.words = words;
    }

    /** Also gives that line an anchor in {@link #render()}. */
    Place place(Location location) {
        String label = words.location(location);
        int file = graded.stream().map(GradedSource::path).toList().indexOf(location.file());
        Optional<String> line = code.at(location);
        if (file < 0 || line.isEmpty()) {
            return new Place(label, "", "");
        }
        notesAt(location);
        return new Place(label, anchor(file, location.line()), line.get());
    }

    /** The same, and writes under the line. */
    Place place(Location location, Reason reason, String note) {
        notesAt(location).add(new MarginNote(reason, note));
        return place(location);
    }

    private Set<MarginNote> notesAt(Location location) {
        return linkedLines
                .computeIfAbsent(location.file(), _ -> new HashMap<>())
                .computeIfAbsent(location.line(), _ -> new LinkedHashSet<>());
    }

    List<Listing> render() {
        var listings = new ArrayList<Listing>();
        for (GradedSource source : graded) {
            Map<Integer, Set<MarginNote>> linked = linkedLines.getOrDefault(source.path(), Map.of());
            Set<Integer> missed = missed(source, linked);
            listings.add(new Listing(
                    source.path(),
                    source.sha256(),
                    source.codeLines() == 0
                            ? ""
                            : words.get("coverage", source.codeLines() - missed.size(), source.codeLines()),
                    linked.values().stream().anyMatch(notes -> has(notes, Reason.COMMENT)),
                    html(listings.size(), code.text(source.path()), missed, linked)));
        }
        return listings;
    }

    /** JaCoCo records a run of lines when its last one ends, so it misses a line that throws and those just above. */
    private static Set<Integer> missed(GradedSource source, Map<Integer, Set<MarginNote>> linked) {
        var missed = new HashSet<>(source.missedLines());
        linked.forEach((number, notes) -> {
            int line = number;
            while (has(notes, Reason.STOPPED) && missed.remove(line)) {
                line--;
            }
        });
        return missed;
    }

    private static boolean has(Set<MarginNote> notes, Reason reason) {
        return notes.stream().anyMatch(note -> note.reason() == reason);
    }

    /** Built by hand: a class has millions of lines, and a template would take seconds over them. */
    private static String html(int file, String text, Set<Integer> missed, Map<Integer, Set<MarginNote>> linked) {
        var html = new StringBuilder(2 * text.length());
        int number = 0;
        for (String line : Page.escape(text).lines().toList()) {
            number++;
            Set<MarginNote> notes = linked.get(number);
            String usualLook = missed.contains(number) ? " class=missed" : "";
            if (notes == null) {
                html.append("<li").append(usualLook).append('>').append(line);
                continue;
            }
            String look = notes.stream()
                    .map(MarginNote::reason)
                    .sorted()
                    .findFirst()
                    .map(Listings::look)
                    .orElse(usualLook);
            html.append("<li" + look + " id=" + anchor(file, number) + '>').append(line);
            notes.forEach(note -> html.append("<p" + look(note.reason()) + '>' + Page.escape(note.text()) + "</p>"));
        }
        return html.toString();
    }

    private static String look(Reason reason) {
        return " class=" + reason.name().toLowerCase(Locale.ROOT);
    }

    private static String anchor(int file, int line) {
        return "line-" + file + '-' + line;
    }
}
