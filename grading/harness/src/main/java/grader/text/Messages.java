package grader.text;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.Locale;
import java.util.MissingResourceException;
import java.util.Objects;
import java.util.Properties;
import java.util.ResourceBundle;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The words of one package, or of a lab. A {@code messages.properties} holds both languages side by side, as
 * {@code key.fr} and {@code key.en}, with {@code {0}}, {@code {1}} for arguments. Apostrophes need no escape.
 */
public final class Messages {
    private static final Pattern ARGUMENT = Pattern.compile("\\{(\\d)}");
    private static final ResourceBundle.Control PROPERTIES_ONLY =
            ResourceBundle.Control.getNoFallbackControl(ResourceBundle.Control.FORMAT_PROPERTIES);

    private final Function<String, @Nullable String> texts;
    private final Language language;

    private Messages(Function<String, @Nullable String> texts, Language language) {
        this.texts = texts;
        this.language = language;
    }

    /** The messages of the package of {@code neighbour}. */
    public static Messages of(Class<?> neighbour, Language language) {
        return of(neighbour.getPackageName(), language);
    }

    /** None if the package has no file. */
    public static Messages of(String packageName, Language language) {
        try {
            ResourceBundle bundle = ResourceBundle.getBundle(packageName + ".messages", Locale.ROOT, PROPERTIES_ONLY);
            String suffix = "." + language.code();
            return new Messages(
                    key -> bundle.containsKey(key + suffix) ? bundle.getString(key + suffix) : null, language);
        } catch (MissingResourceException _) {
            return new Messages(_ -> null, language);
        }
    }

    /** A lab's own words, where one language is enough: a key with no language, or with only the other, serves too. */
    public static Messages of(Properties texts, Language language) {
        return new Messages(
                key -> texts.getProperty(key + '.' + language.code(), texts.getProperty(key, inAny(texts, key))),
                language);
    }

    private static @Nullable String inAny(Properties texts, String key) {
        return Arrays.stream(Language.values())
                .map(other -> texts.getProperty(key + '.' + other.code()))
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(null);
    }

    public Language language() {
        return language;
    }

    public boolean has(String key) {
        return texts.apply(key) != null;
    }

    /** A number in braces for which there is no argument is text, such as the array {@code {7}}. */
    public String get(String key, Object... arguments) {
        String text = requireNonNull(texts.apply(key), () -> "No message " + key + '.' + language.code());
        return fill(text, arguments);
    }

    /** A text with its arguments in place. */
    public static String fill(String text, Object... arguments) {
        if (arguments.length == 0) {
            return text;
        }
        return ARGUMENT.matcher(text).replaceAll(found -> {
            int index = Integer.parseInt(found.group(1));
            return Matcher.quoteReplacement(
                    index < arguments.length ? String.valueOf(arguments[index]) : found.group());
        });
    }
}
