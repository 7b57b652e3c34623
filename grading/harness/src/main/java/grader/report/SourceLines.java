package grader.report;

import grader.results.Location;
import grader.source.SourceFile;
import grader.text.Visible;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The text of the student's files, for a report to quote. */
final class SourceLines {
    private static final int MAX_QUOTE = 200;

    private final Map<String, String> texts = new HashMap<>();

    SourceLines(List<SourceFile> sources) {
        sources.forEach(source -> texts.put(source.path(), source.text()));
    }

    /** Empty if the file is not at hand. */
    String text(String path) {
        return texts.getOrDefault(path, "").replace("\t", "    ");
    }

    Optional<String> at(Location place) {
        return place.line() < 1
                ? Optional.empty()
                : text(place.file())
                        .lines()
                        .skip(place.line() - 1)
                        .findFirst()
                        .map(line -> Visible.cut(line.strip(), MAX_QUOTE));
    }
}
