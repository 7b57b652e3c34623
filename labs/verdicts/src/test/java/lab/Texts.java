package lab;

import grader.rubric.ClassPath;
import grader.rubric.Rubric;
import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Properties;
import java.util.SortedMap;
import java.util.TreeMap;

/** The message files that checks draw on. */
final class Texts {
    private Texts() {}

    static List<String> files() {
        return Rubric.files().stream()
                .filter(name -> name.matches("(checks|grader/kit|grader/session)/.*messages\\.properties"))
                .sorted()
                .toList();
    }

    static Properties read(String file) {
        var texts = new Properties();
        try {
            texts.load(new StringReader(new String(ClassPath.read(file), StandardCharsets.UTF_8)));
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
