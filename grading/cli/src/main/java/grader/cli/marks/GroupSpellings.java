package grader.cli.marks;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;

import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** The groups of a roster, in which {@code G1}, {@code g1} and {@code G 01} are one. */
final class GroupSpellings {
    /** G2 comes before G10. */
    static final Comparator<String> ORDER =
            Comparator.comparing(GroupSpellings::key).thenComparing(Comparator.naturalOrder());

    private static final Pattern TOKEN = Pattern.compile("\\p{L}+|\\d+|[^\\s._-]");
    private static final int NUMBER_WIDTH = 10;

    private final Map<String, String> commonest = new HashMap<>();

    /** @param cells the group of each row */
    GroupSpellings(List<String> cells) {
        cells.stream().collect(groupingBy(cell -> cell, LinkedHashMap::new, counting())).entrySet().stream()
                .sorted(Map.Entry.<String, Long>comparingByValue().reversed())
                .forEach(spelling -> commonest.putIfAbsent(key(spelling.getKey()), spelling.getKey()));
    }

    /** As most rows spell it. */
    String spelling(String group) {
        return commonest.getOrDefault(key(group), group);
    }

    private static String key(String group) {
        return TOKEN.matcher(group.toLowerCase(Locale.ROOT))
                .results()
                .map(MatchResult::group)
                .map(token -> Character.isDigit(token.charAt(0))
                        ? "0".repeat(Math.max(0, NUMBER_WIDTH - token.length())) + token
                        : token)
                .collect(joining(" "));
    }
}
