package lab;

import grader.lab.Section;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Properties;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;

/** The message files that checks draw on. */
final class Texts {
    private Texts() {}

    static List<String> files() {
        return Stream.concat(
                        Lab.OPENED.files(Section.WORDS).keySet().stream(),
                        Stream.of("grader/kit/messages.properties", "grader/session/messages.properties"))
                .toList();
    }

    static Properties read(String file) {
        var texts = new Properties();
        try (InputStream bytes = Texts.class.getResourceAsStream("/" + file)) {
            texts.load(new InputStreamReader(bytes, StandardCharsets.UTF_8));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return texts;
    }

    /** In English, by id. */
    static SortedMap<String, String> hints() {
        var hints = new TreeMap<String, String>();
        for (String file : files()) {
            Properties texts = read(file);
            for (String key : texts.stringPropertyNames()) {
                if (key.matches("hint\\..*\\.en")) {
                    hints.put(key.split("\\.")[1], texts.getProperty(key));
                }
            }
        }
        return hints;
    }
}
