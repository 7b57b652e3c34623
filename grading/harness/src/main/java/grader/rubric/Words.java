package grader.rubric;

import grader.text.Language;
import java.util.function.Function;

/** A title or a hint of a lab, in both languages. A lab that speaks one language has it twice. */
public record Words(String fr, String en) {
    public static Words of(String text) {
        return new Words(text, text);
    }

    public static Words of(Function<Language, String> text) {
        return new Words(text.apply(Language.FR), text.apply(Language.EN));
    }

    public String in(Language language) {
        return language == Language.FR ? fr : en;
    }
}
