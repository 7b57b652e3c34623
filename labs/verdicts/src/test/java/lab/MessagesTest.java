package lab;

import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import grader.source.SourceFile;
import java.util.Properties;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class MessagesTest {
    private static final Pattern ARGUMENT = Pattern.compile("\\{\\d}");
    private static final Pattern NAMED =
            Pattern.compile("(?:trial\\s*\\.(?:text|wrong)|new Turns)\\(\\s*\"([\\w.]+)\"[,)]");

    @ParameterizedTest
    @MethodSource("lab.Texts#files")
    void eachIsInBothLanguagesWithTheSameArguments(String file) {
        Properties texts = Texts.read(file);
        assertThat(texts.stringPropertyNames()).isNotEmpty().allSatisfy(key -> {
            assertThat(key).matches(".*\\.(fr|en)");
            String twin = texts.getProperty(key.replaceFirst("..$", key.endsWith("fr") ? "en" : "fr"));
            assertThat(twin).as(key).isNotBlank();
            assertThat(argumentsOf(twin)).as(key).isEqualTo(argumentsOf(texts.getProperty(key)));
        });
    }

    @Test
    void eachThatACheckNamesExists() {
        Set<String> known = Texts.files().stream()
                .flatMap(file -> Texts.read(file).stringPropertyNames().stream())
                .collect(toSet());
        Stream<String> named = SourceFile.under(Lab.ROOT.resolve("tests/checks/src/main/java")).stream()
                .flatMap(file -> NAMED.matcher(file.text()).results())
                .map(found -> found.group(1) + ".en");
        assertThat(named).hasSizeGreaterThan(50).isSubsetOf(known);
    }

    private static Set<String> argumentsOf(String text) {
        return ARGUMENT.matcher(text).results().map(MatchResult::group).collect(toSet());
    }
}
