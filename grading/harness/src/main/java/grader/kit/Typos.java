package grader.kit;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.SequencedSet;

/**
 * Lines that nearly are a valid one, for a reader that must refuse them. None is blank or has a space too many, which
 * readers may forgive.
 *
 * <pre>{@code
 * trial.terminal().type(Typos.of(" ", "3", "1", "4")); // 3 1, 3 1 4 3, 3,1,4, [3 1 4], 3 a 4...
 * }</pre>
 */
public final class Typos {
    private static final List<String> SEPARATORS = List.of("", " ", ",", ", ", ";", "-", ".", "/", ":", "_", "|");

    /** A letter, and the characters on either side of the digits. */
    private static final List<String> STRANGERS = List.of("a", "/", ":");

    private Typos() {}

    /** The caller removes those that its own rule allows, such as a shorter line. */
    public static List<String> of(String separator, String... words) {
        List<String> valid = List.of(words);
        String line = String.join(separator, valid);
        SequencedSet<String> typos = new LinkedHashSet<>();
        for (int i = 1; i < words.length; i++) {
            String start = String.join(separator, valid.subList(0, i));
            String end = String.join(separator, valid.subList(i, words.length));
            typos.addAll(List.of(start, start + end, start + " " + end, start + "," + end, start + "-" + end));
        }
        for (int i = 0; i < words.length; i++) {
            String[] changed = words.clone();
            for (String stranger : STRANGERS) {
                changed[i] = stranger;
                typos.add(String.join(separator, changed));
            }
        }
        SEPARATORS.forEach(other -> typos.add(String.join(other, valid)));
        for (String more : List.of(separator + words[0], " " + words[0], " " + line, " a", "a", ".", ",", ";")) {
            typos.add(line + more);
        }
        typos.addAll(List.of("a" + line, "a " + line, "[" + line + "]", "(" + line + ")"));
        typos.remove(line);
        return List.copyOf(typos);
    }
}
