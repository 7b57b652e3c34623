package grader.student;

import grader.session.Settings;
import grader.text.Language;
import grader.text.Messages;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Properties;
import java.util.stream.Stream;

/** What a student asked for with {@code -D}, over the defaults of the handout. */
final class BuildOptions {
    /** Read before grading pins the locale. */
    private static final Language OF_THE_SYSTEM = Language.of(Locale.getDefault());

    private final Properties asked;
    private final Properties defaults;

    BuildOptions(Properties asked, Properties defaults) {
        this.asked = asked;
        this.defaults = defaults;
    }

    /** A handout's jar holds its defaults, so that they apply in every IDE too. */
    static BuildOptions ofThisJvm() {
        var defaults = new Properties();
        try (InputStream file = BuildOptions.class.getResourceAsStream("/" + Score.DEFAULTS)) {
            if (file != null) {
                defaults.load(file);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return new BuildOptions(System.getProperties(), defaults);
    }

    Language language() {
        return get("lang").flatMap(Language::parse).orElse(OF_THE_SYSTEM);
    }

    Messages messages() {
        return Messages.of(BuildOptions.class, language());
    }

    void requireKnownLanguage() {
        if (get("lang").filter(code -> Language.parse(code).isEmpty()).isPresent()) {
            throw new Refusal(messages().get("badLanguage"));
        }
    }

    long seed() {
        try {
            return get("seed").map(Long::parseLong).orElse(Settings.DEFAULT_SEED);
        } catch (NumberFormatException _) {
            throw new Refusal(messages().get("badSeed"));
        }
    }

    List<String> exercises() {
        return list("exercise");
    }

    List<String> list(String name) {
        return get(name).map(ids -> List.of(ids.split("\\s*,\\s*"))).orElse(List.of());
    }

    Optional<String> question() {
        return get("question");
    }

    /** Set in a lab's own checkout, where there is no jar of checks. */
    Optional<String> labFolder() {
        return get("grader.lab");
    }

    boolean isOn(String name) {
        return get(name).filter("false"::equalsIgnoreCase).isEmpty() && asked.containsKey(name);
    }

    /** The same options, for the command line of another JVM. */
    List<String> forAnotherJvm() {
        return Stream.concat(
                        Stream.of("-Dlang=" + language().code()),
                        Stream.of("seed", "exercise", "question", "grader.lab")
                                .flatMap(name -> get(name).map(value -> "-D" + name + '=' + value).stream()))
                .toList();
    }

    private Optional<String> get(String name) {
        return Stream.of(asked, defaults)
                .map(properties -> properties.getProperty(name, "").strip())
                .filter(value -> !value.isEmpty())
                .findFirst();
    }
}
