package grader.lab;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Comparator.comparing;

import grader.rubric.Words;
import grader.text.Language;
import grader.text.Messages;
import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/** The messages that a lab's tests can name: those of their package, then of the packages around it, then ours. */
public final class LabWords {
    private static final String FILE = "messages.properties";

    private final Map<String, Properties> byFolder = new HashMap<>();
    private final Map<String, List<Messages>> chains = new ConcurrentHashMap<>();

    /** @param sections the files by path; a later section adds to an earlier one */
    public LabWords(List<Map<String, byte[]>> sections) {
        for (Map<String, byte[]> files : sections) {
            files.forEach((name, bytes) -> {
                try {
                    byFolder.computeIfAbsent(name.substring(0, name.length() - FILE.length()), _ -> new Properties())
                            .load(new StringReader(new String(bytes, UTF_8)));
                } catch (IOException e) {
                    throw new UncheckedIOException(e);
                }
            });
        }
    }

    public static boolean isFile(String path) {
        return path.equals(FILE) || path.endsWith('/' + FILE);
    }

    /** The lab's own message for a test class, if it has one. */
    public Optional<Words> find(String className, String key) {
        return chain(className, Language.EN).stream().anyMatch(messages -> messages.has(key))
                ? Optional.of(Words.of(language -> get(className, language, key).orElseThrow()))
                : Optional.empty();
    }

    public Optional<String> get(String className, Language language, String key, Object... arguments) {
        for (Messages messages : chain(className, language)) {
            if (messages.has(key)) {
                return Optional.of(messages.get(key, arguments));
            }
        }
        return Optional.empty();
    }

    private List<Messages> chain(String className, Language language) {
        return chains.computeIfAbsent(language + className, _ -> {
            String path = className.replace('.', '/');
            Stream<Messages> own = byFolder.entrySet().stream()
                    .filter(folder -> path.startsWith(folder.getKey()))
                    .sorted(comparing(folder -> -folder.getKey().length()))
                    .map(folder -> Messages.of(folder.getValue(), language));
            Stream<Messages> ours =
                    Stream.of("grader.kit", "grader.session").map(place -> Messages.of(place, language));
            return Stream.concat(own, ours).toList();
        });
    }
}
