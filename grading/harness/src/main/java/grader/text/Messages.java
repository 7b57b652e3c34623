package grader.text;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.Properties;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The wording of one package. Its {@code messages.properties} holds both languages side by side, as {@code key.fr} and
 * {@code key.en}, with {@code {0}}, {@code {1}} for arguments. Apostrophes need no escape.
 */
public final class Messages {
    private static final Pattern ARGUMENT = Pattern.compile("\\{(\\d)}");
    private static final Map<String, Properties> FILES = new ConcurrentHashMap<>();

    private final Properties texts;
    private final Language language;

    private Messages(Properties texts, Language language) {
        this.texts = texts;
        this.language = language;
    }

    /** The messages of the package of {@code neighbour}. */
    public static Messages of(Class<?> neighbour, Language language) {
        return of(neighbour.getPackageName(), language);
    }

    /** None if the package has no file. */
    public static Messages of(String packageName, Language language) {
        return new Messages(FILES.computeIfAbsent(packageName, Messages::read), language);
    }

    private static Properties read(String packageName) {
        var texts = new Properties();
        try (InputStream file =
                Messages.class.getResourceAsStream("/" + packageName.replace('.', '/') + "/messages.properties")) {
            if (file != null) {
                texts.load(new InputStreamReader(file, StandardCharsets.UTF_8));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return texts;
    }

    public Language language() {
        return language;
    }

    public boolean has(String key) {
        return texts.containsKey(key + '.' + language.code());
    }

    public String get(String key, Object... arguments) {
        String fullKey = key + '.' + language.code();
        String text = requireNonNull(texts.getProperty(fullKey), () -> "No message " + fullKey);
        if (arguments.length == 0) {
            return text;
        }
        return ARGUMENT.matcher(text)
                .replaceAll(
                        found -> Matcher.quoteReplacement(String.valueOf(arguments[Integer.parseInt(found.group(1))])));
    }
}
