package grader.cli.handout;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.samskivert.mustache.Mustache;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Map;

/** The files that handouts have whatever their lab. The module's pom gathers them, so that the jar needs no checkout. */
final class Stock {
    private Stock() {}

    static byte[] bytes(String name) {
        try (InputStream file = Stock.class.getResourceAsStream("/handout/" + name)) {
            return requireNonNull(file, name).readAllBytes();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static String text(String name) {
        return new String(bytes(name), UTF_8);
    }

    static String filled(String name, Map<String, ?> values) {
        return Mustache.compiler().compile(text(name)).execute(values);
    }
}
