package grader.author;

import static java.util.Comparator.comparing;

import grader.lab.Dependency;
import grader.lab.LabSettings;
import grader.results.Location;
import grader.results.Points;
import grader.rubric.ExerciseSpec;
import grader.rubric.QuestionSpec;
import grader.rubric.Words;
import grader.source.SourceFile;
import grader.text.Language;
import grader.text.Messages;
import java.io.IOException;
import java.io.StringReader;
import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Properties;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A lab's one optional file, {@code lab.properties}. */
final class SettingsFile {
    /** Starts the keys on a test class that students write. */
    static final String SUITE = "own-tests.";

    private static final Pattern KNOWN = Pattern.compile(
            "title(\\.fr|\\.en)?|libraries|test-libraries|allow|steps|release-hidden|provided|hand\\.[^./]+\\.(points|title(\\.fr|\\.en)?)"
                    + "|own-tests\\.[^./]+\\.(target|faults|(pass|branch|fault)-points|(title|hint\\.[^.]+)(\\.fr|\\.en)?)");
    private static final Pattern COORDINATES = Pattern.compile("([\\w.-]+):([\\w.-]+):([\\w.+-]+)");

    private final SourceFile file;
    private final AuthorMessages messages;
    private final Properties values;
    private final String defaultTitle;

    SettingsFile(LabFiles files, AuthorMessages messages) {
        this.messages = messages;
        file = files.settings().orElse(new SourceFile(LabFiles.SETTINGS, ""));
        defaultTitle = files.name();
        values = parse(file, messages);
        values.replaceAll((_, value) -> value.toString().strip());
        for (String key : keys()) {
            if (!KNOWN.matcher(key).matches()) {
                throw messages.refusal(at(key), "settings.unknown", key);
            }
        }
    }

    /** Reads any file of properties of a lab. */
    static Properties parse(SourceFile file, AuthorMessages messages) {
        var properties = new Properties();
        try {
            properties.load(new StringReader(file.text()));
        } catch (IOException | IllegalArgumentException _) {
            int line = 1
                    + (int) file.text()
                            .lines()
                            .takeWhile(text -> !text.matches(".*\\\\u(?!\\p{XDigit}{4}).*"))
                            .count();
            throw messages.refusal(new Location(file.path(), line), "settings.escape");
        }
        return properties;
    }

    /** @param implied the libraries that the tests need without naming them */
    LabSettings settings(List<Dependency> implied) {
        String released = values.getProperty("release-hidden", "false").toLowerCase(Locale.ROOT);
        if (!List.of("true", "false").contains(released)) {
            throw messages.refusal(at("release-hidden"), "settings.boolean", "release-hidden");
        }
        return new LabSettings(
                words("title").orElse(Words.of(defaultTitle)),
                Stream.concat(dependencies().stream(), implied.stream()).toList(),
                list("allow").map(this::requireInTheJdk).toList(),
                values.containsKey("steps") ? positive("steps").longValue() : LabSettings.DEFAULT_STEPS,
                released.equals("true"),
                list("provided").toList(),
                new TreeMap<>());
    }

    List<Dependency> dependencies() {
        return Stream.of("libraries", "test-libraries")
                .flatMap(key -> list(key).map(text -> dependency(key, text)))
                .toList();
    }

    /** The exercise of the questions that a person marks, if there is any. */
    Optional<ExerciseSpec> byHand() {
        List<QuestionSpec> questions = keys().stream()
                .filter(key -> key.startsWith("hand."))
                .map(key -> key.split("\\.")[1])
                .distinct()
                .map(id -> new QuestionSpec(
                        id,
                        words("hand." + id + ".title").orElse(null),
                        List.of(),
                        List.of(),
                        Points.of(positive("hand." + id + ".points"))))
                .toList();
        Words title =
                Words.of(language -> Messages.of(SettingsFile.class, language).get("byHand"));
        return Optional.of(new ExerciseSpec(
                        ExerciseSpec.BY_HAND, title, null, List.of(), questions, List.of(), Points.ZERO))
                .filter(_ -> !questions.isEmpty());
    }

    boolean has(String key) {
        return values.containsKey(key);
    }

    /** What follows that start of a key, up to the next dot. */
    List<String> namesAfter(String start) {
        return keys().stream()
                .filter(key -> key.startsWith(start))
                .map(key -> key.substring(start.length()).split("\\.")[0])
                .distinct()
                .toList();
    }

    /** As the files of a lab name it. */
    static String asFolder(String typed) {
        return typed.replace('\\', '/').replaceAll("^\\./|/+$", "") + '/';
    }

    /** The first line that holds some text. */
    Location at(String text) {
        List<String> lines = file.text().lines().toList();
        int line = IntStream.range(0, lines.size())
                .filter(index -> lines.get(index).contains(text)
                        && !lines.get(index).strip().startsWith("#"))
                .findFirst()
                .orElse(0);
        return new Location(file.path(), line + 1);
    }

    private List<String> keys() {
        return values.stringPropertyNames().stream()
                .sorted(comparing(key -> at(key).line()))
                .toList();
    }

    private Dependency dependency(String key, String text) {
        Matcher parts = COORDINATES.matcher(text);
        if (!parts.matches()) {
            throw messages.refusal(at(text), "settings.coordinates", text);
        }
        return new Dependency(parts.group(1), parts.group(2), parts.group(3), key.equals("libraries"));
    }

    private String requireInTheJdk(String name) {
        boolean exists = name.endsWith(".*")
                ? ModuleLayer.boot().modules().stream()
                        .flatMap(module -> module.getPackages().stream())
                        .anyMatch(known -> (known + '.').startsWith(name.substring(0, name.length() - 1)))
                : ClassLoader.getPlatformClassLoader().getResource(name.replace('.', '/') + ".class") != null;
        if (!exists) {
            throw messages.refusal(at(name), "settings.allow", name);
        }
        return name;
    }

    Stream<String> list(String key) {
        return Pattern.compile("[\\s,;]+")
                .splitAsStream(values.getProperty(key, ""))
                .filter(item -> !item.isEmpty());
    }

    Optional<Words> words(String key) {
        return Optional.of(key)
                .filter(Messages.of(values, Language.EN)::has)
                .map(_ -> Words.of(language -> Messages.of(values, language).get(key)));
    }

    /** A comma before three digits could be either mark, so it is refused. */
    BigDecimal positive(String key) {
        String text = values.getProperty(key, "").replaceAll("[_\\h]", "");
        if (!text.matches("\\d{1,14}([.,]\\d\\d?)?") || new BigDecimal(text.replace(',', '.')).signum() == 0) {
            throw messages.refusal(
                    at(values.containsKey(key) ? key : key.substring(0, key.lastIndexOf('.'))), "settings.number", key);
        }
        return new BigDecimal(text.replace(',', '.'));
    }
}
