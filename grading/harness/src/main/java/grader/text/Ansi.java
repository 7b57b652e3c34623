package grader.text;

import java.util.regex.Pattern;

/** The escape sequences of a terminal. */
public final class Ansi {
    private static final Pattern SEQUENCE = Pattern.compile("\u001b(\\[[0-?]*[ -/]*[@-~]|[ -/]*[0-~])");
    private static final Pattern LINE_END = Pattern.compile("\n|\u001b\\[[0-9;]*[ABEFHdf]");

    private Ansi() {}

    public static String remove(String text) {
        return text.indexOf('\u001b') < 0 ? text : SEQUENCE.matcher(text).replaceAll("");
    }

    /** Moving the cursor to another row ends a line too. */
    public static String[] lines(String text) {
        return LINE_END.split(text, -1);
    }
}
