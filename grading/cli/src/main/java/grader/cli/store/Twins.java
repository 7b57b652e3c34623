package grader.cli.store;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toSet;

import grader.results.SubmissionResult;
import java.util.Collection;
import java.util.Locale;
import java.util.Set;

/** The ids of a class that differ only by letter case, which Windows and macOS would take for one file name. */
public record Twins(Set<String> ids) {
    public static Twins among(Collection<String> classIds) {
        return new Twins(classIds.stream().collect(groupingBy(Twins::fold, toSet())).values().stream()
                .filter(alike -> alike.size() > 1)
                .flatMap(Set::stream)
                .collect(toSet()));
    }

    public static Twins of(Collection<SubmissionResult> results) {
        return among(results.stream().map(SubmissionResult::id).toList());
    }

    /** What to name its files after. No id holds a slash, and a name that had one ends with a fingerprint. */
    public String fileId(String id) {
        return ids.contains(id) ? id + '/' : id;
    }

    private static String fold(String id) {
        return id.toUpperCase(Locale.ROOT).toLowerCase(Locale.ROOT);
    }
}
