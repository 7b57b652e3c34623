package grader.text;

import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;

/** The languages of everything that students and instructors read. */
public enum Language {
    FR,
    EN;

    /** French for a French locale, otherwise English. */
    public static Language of(Locale locale) {
        return locale.getLanguage().equals("fr") ? FR : EN;
    }

    public static Optional<Language> parse(String code) {
        return Arrays.stream(values())
                .filter(language -> language.code().equalsIgnoreCase(code))
                .findFirst();
    }

    public String code() {
        return this == FR ? "fr" : "en";
    }
}
