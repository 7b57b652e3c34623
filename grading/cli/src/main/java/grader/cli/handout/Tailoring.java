package grader.cli.handout;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.regex.Pattern;

/** Cuts out of a README or a pom what one handout does not have. */
final class Tailoring {
    private static final Pattern SECTION = Pattern.compile("(?sm)^ *<!-- checks -->\\R(.*?)^ *<!-- /checks -->\\R");

    private Tailoring() {}

    /** Keeps or drops what stands between the lines {@code <!-- checks -->} and {@code <!-- /checks -->}. */
    static String sections(String text, boolean keep) {
        return SECTION.matcher(text).replaceAll(keep ? "$1" : "");
    }

    /** Drops the table rows that name one of these classes. */
    static String withoutRows(String markdown, List<String> classNames) {
        return markdown.lines()
                .filter(line -> !line.startsWith("|") || classNames.stream().noneMatch(name -> names(line, name)))
                .collect(joining("\n", "", "\n"));
    }

    /** Whether the name stands whole in the text, and not as a part of a longer one. */
    static boolean names(String text, String name) {
        return Pattern.compile("(?U)(?<![\\w-])" + Pattern.quote(name) + "(?![\\w-])")
                .matcher(text)
                .find();
    }
}
