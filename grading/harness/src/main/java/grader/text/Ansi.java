package grader.text;

import java.util.regex.Pattern;

/** The escape sequences of a terminal. */
public final class Ansi {
    private static final Pattern SEQUENCE = Pattern.compile("\u001b(\\[[0-?]*[ -/]*[@-~]|[ -/]*[0-~])");

    private Ansi() {}

    public static String remove(String text) {
        return text.indexOf('\u001b') < 0 ? text : SEQUENCE.matcher(text).replaceAll("");
    }
}
