package grader.report;

import grader.results.GradedSource;
import grader.results.Location;
import grader.results.SubmissionResult;
import grader.source.SourceFile;
import grader.text.Visible;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/** The student's sources on their page, and the links into them. */
final class Listings {
    /**
     * @param anchor of the line; empty, like its code, if the page does not show that file
     */
    record Place(String label, String anchor, String code) {}

    /** @param html the numbered lines; empty if the text is not at hand */
    record Listing(String path, String sha256, String coverage, String html) {}

    private final List<GradedSource> graded;
    private final Phrases words;
    private final Map<String, String> texts = new HashMap<>();
    private final Map<String, Set<Integer>> linkedLines = new HashMap<>();

    Listings(SubmissionResult result, List<SourceFile> sources, Phrases words) {
        this.graded = result.sources();
        this.words = words;
        sources.forEach(source -> texts.put(source.path(), source.text()));
    }

    /** Also gives that line an anchor in {@link #render()}. */
    Place place(Location location) {
        String label = words.location(location);
        int file = graded.stream().map(GradedSource::path).toList().indexOf(location.file());
        Optional<String> code = texts.getOrDefault(location.file(), "")
                .lines()
                .skip(Math.max(0, location.line() - 1))
                .findFirst();
        if (file < 0 || location.line() < 1 || code.isEmpty()) {
            return new Place(label, "", "");
        }
        linkedLines.computeIfAbsent(location.file(), path -> new HashSet<>()).add(location.line());
        return new Place(
                label, anchor(file, location.line()), Visible.cut(code.get().strip(), 200));
    }

    List<Listing> render() {
        return IntStream.range(0, graded.size()).mapToObj(this::listing).toList();
    }

    private Listing listing(int file) {
        GradedSource source = graded.get(file);
        int reached = source.codeLines() - source.missedLines().size();
        String coverage = source.codeLines() == 0 ? "" : words.get("coverage", reached, source.codeLines());
        return new Listing(source.path(), source.sha256(), coverage, html(file, source));
    }

    /** Built by hand: a class has millions of lines, and a template would take seconds over them. */
    private String html(int file, GradedSource source) {
        String text = Page.escape(texts.getOrDefault(source.path(), "").replace("\t", "    "));
        Set<Integer> missed = Set.copyOf(source.missedLines());
        Set<Integer> linked = linkedLines.getOrDefault(source.path(), Set.of());
        var html = new StringBuilder(2 * text.length());
        int number = 0;
        for (String line : text.isEmpty() ? new String[0] : text.split("\n")) {
            number++;
            html.append(missed.contains(number) ? "<li class=missed" : "<li");
            if (linked.contains(number)) {
                html.append(" id=").append(anchor(file, number));
            }
            html.append('>').append(line);
        }
        return html.toString();
    }

    private static String anchor(int file, int line) {
        return "line-" + file + '-' + line;
    }
}
