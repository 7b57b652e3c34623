package grader.cli.options;

import grader.text.Language;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The {@code --lang} option, which every command takes as a {@code @Mixin}. */
public final class LanguageOption {
    @Option(
            names = "--lang",
            paramLabel = "fr|en",
            description = "Language of messages and reports (default: the system's).")
    private @Nullable Language chosen;

    public Language language() {
        return orElse(Language.of(Locale.getDefault()));
    }

    public boolean isGiven() {
        return chosen != null;
    }

    public Language orElse(Language fallback) {
        return chosen == null ? fallback : chosen;
    }
}
