package grader.report;

import static java.util.Objects.requireNonNull;

import com.samskivert.mustache.Mustache;
import com.samskivert.mustache.Template;
import grader.text.Language;
import grader.text.Messages;
import grader.text.Visible;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * A self-contained HTML page, from a Mustache template that lies beside a class. In it, <code>{{&#64;key}}</code> is a
 * message of that class's package, and a partial is a resource: a style sheet, a script or more HTML.
 */
public final class Page {
    private static final Map<String, Template> COMPILED = new ConcurrentHashMap<>();

    private Page() {}

    /** @param view a record; its texts are escaped unless the template has three braces around them */
    public static String render(Class<?> neighbour, String name, Language language, Object view) {
        Messages messages = Messages.of(neighbour, language);
        Mustache.CustomContext words = key -> key.startsWith("@")
                ? messages.get(key.substring(1))
                : key.equals("lang") ? language.code() : Template.NO_FETCHER_FOUND;
        var page = new StringWriter();
        COMPILED.computeIfAbsent(neighbour.getPackageName() + '/' + name, _ -> compile(neighbour, name))
                .execute(view, words, page);
        return page.toString();
    }

    private static Template compile(Class<?> neighbour, String name) {
        return Mustache.compiler()
                .nullValue("")
                .emptyStringIsFalse(true)
                .withEscaper(Page::escape)
                .withLoader(partial -> resource(neighbour, partial))
                .compile("{{>" + name + "}}");
    }

    private static Reader resource(Class<?> neighbour, String name) {
        return new InputStreamReader(requireNonNull(neighbour.getResourceAsStream(name), name), StandardCharsets.UTF_8);
    }

    /** Makes text safe inside an element or a quoted attribute. */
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
}
