package grader.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.StringReader;
import java.util.Properties;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class MessagesTest {
    @Test
    void oneLanguageIsEnoughForALab() throws IOException {
        var texts = new Properties();
        texts.load(new StringReader("both.fr=oui\nboth.en=yes\nfrench.fr=l'{0} {7}\nbare=any\nbare.fr=tout"));
        Messages english = Messages.of(texts, Language.EN);
        assertThat(Stream.of("both", "french", "bare").map(key -> english.get(key, "$1")))
                .containsExactly("yes", "l'$1 {7}", "any");
        assertThat(Messages.of(texts, Language.FR).get("bare")).isEqualTo("tout");
        assertThat(english.has("other")).isFalse();
    }

    @Test
    void aPackageHasItsOwnMessagesOrNone() {
        assertThat(Messages.of("grader.report", Language.FR).get("where")).isEqualTo("Où");
        assertThat(Messages.of("no.such.place", Language.FR).has("where")).isFalse();
    }
}
