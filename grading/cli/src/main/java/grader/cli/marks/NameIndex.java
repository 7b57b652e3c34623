package grader.cli.marks;

import static java.util.stream.Collectors.joining;

import java.text.Normalizer;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Finds things by a name as people type it. An exact spelling always wins over a loose one. */
public final class NameIndex<T> {
    private static final Pattern SPACES = Pattern.compile("[\\p{Z}\\s\\uFEFF\\u200B]+");
    private static final Pattern SILENT = Pattern.compile("[\\p{M}'’]+");
    private static final Pattern BETWEEN_WORDS = Pattern.compile("[^\\p{L}\\p{N}]+");
    private static final Pattern LEADING_ZEROS = Pattern.compile("^0+(?=\\d+$)");

    private final Collection<T> items;
    private final Function<T, String> nameOf;
    private final Map<String, List<T>> exact;
    private @Nullable Map<String, List<T>> loose;

    public NameIndex(Collection<T> items, Function<T, String> nameOf) {
        this.items = items;
        this.nameOf = nameOf;
        this.exact = items.stream().collect(Collectors.groupingBy(nameOf));
    }

    /** Those of exactly that name, or else of that name but for case, accents, punctuation and word order. */
    public List<T> find(String name) {
        if (name.isEmpty()) {
            return List.of();
        }
        List<T> found = exact.get(name);
        return found == null ? alike(name) : found;
    }

    /** All those of that name but for case, accents, punctuation and word order. */
    public List<T> alike(String name) {
        if (loose == null) {
            loose = items.stream().collect(Collectors.groupingBy(item -> key(nameOf.apply(item))));
        }
        String key = key(name);
        return key.isEmpty() ? List.of() : loose.getOrDefault(key, List.of());
    }

    public static boolean same(String one, String other) {
        return one.equals(other) || !key(one).isEmpty() && key(one).equals(key(other));
    }

    /** On one line, with single spaces and composed accents. */
    static String tidy(String text) {
        return Normalizer.normalize(SPACES.matcher(text).replaceAll(" ").strip(), Normalizer.Form.NFC);
    }

    /** Only the letters and digits, in lower case and without accents. */
    static String fold(String text) {
        return String.join("", words(text));
    }

    public static List<String> words(String text) {
        String plain = SILENT.matcher(Normalizer.normalize(text, Normalizer.Form.NFKD))
                .replaceAll("")
                .toLowerCase(Locale.ROOT);
        return BETWEEN_WORDS
                .splitAsStream(plain)
                .filter(word -> !word.isEmpty())
                .toList();
    }

    /** Numbers keep their order, as {@code team-1-2} is not {@code team-2-1}; spreadsheets drop their zeros. */
    private static String key(String name) {
        return words(name).stream()
                .map(word -> LEADING_ZEROS.matcher(word).replaceFirst(""))
                .sorted(Comparator.comparing(word -> Character.isDigit(word.charAt(0)) ? "" : word))
                .collect(joining(" "));
    }
}
