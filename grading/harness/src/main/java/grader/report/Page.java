package grader.report;

import static java.util.Objects.requireNonNull;

import com.samskivert.mustache.Mustache;
import com.samskivert.mustache.Template;
import grader.text.Language;
import grader.text.Messages;
import grader.text.Visible;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A self-contained HTML page, from a Mustache template. Before it is compiled, {@code @{key}} in it becomes a message of
 * its package, {@code @{file.css}} that resource (likewise {@code .js} and {@code .html}), and {@code @{head}} what all
 * pages share.
 */
public final class Page {
    private static final Pattern INCLUDE = Pattern.compile("@\\{([\\w./-]+)}");
    private static final Map<String, Template> TEMPLATES = new ConcurrentHashMap<>();

    private Page() {}

    /** @param view a record; its texts are escaped unless the template has three braces around them */
    public static String render(Class<?> neighbour, String name, Language language, Object view) {
        return TEMPLATES
                .computeIfAbsent(
                        name + language.code(),
                        key -> Mustache.compiler()
                                .nullValue("")
                                .emptyStringIsFalse(true)
                                .withEscaper(Page::escape)
                                .compile(expand(neighbour, name, language)))
                .execute(view);
    }

    /** Makes text safe inside an element or a quoted attribute, in HTML as in XML. */
    public static String escape(String text) {
        String visible = isPlain(text) ? text : Visible.lines(text);
        return visible.replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;")
                .replace("\"", "&quot;");
    }

    /** Nearly all text is, which spares it a slow pass. */
    private static boolean isPlain(String text) {
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (!(c >= ' ' && c <= '~' || c == '\n' || c > 0xad && c < 0x180)) {
                return false;
            }
        }
        return true;
    }

    private static String expand(Class<?> neighbour, String name, Language language) {
        return INCLUDE.matcher(resource(neighbour, name))
                .replaceAll(found -> Matcher.quoteReplacement(include(neighbour, found.group(1), language)));
    }

    private static String include(Class<?> neighbour, String key, Language language) {
        if (key.equals("head")) {
            return expand(Page.class, "head.html", language);
        }
        if (key.endsWith(".html")) {
            return expand(neighbour, key, language);
        }
        if (key.endsWith(".css") || key.endsWith(".js")) {
            return resource(neighbour, key);
        }
        return key.equals("lang")
                ? language.code()
                : escape(Messages.of(neighbour, language).get(key));
    }

    private static String resource(Class<?> neighbour, String name) {
        try (InputStream file = requireNonNull(neighbour.getResourceAsStream(name), name)) {
            return new String(file.readAllBytes(), StandardCharsets.UTF_8).replace("\r\n", "\n");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
