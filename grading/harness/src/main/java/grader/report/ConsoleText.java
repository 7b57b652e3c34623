package grader.report;

import grader.text.Visible;
import java.io.PrintWriter;
import java.util.List;
import java.util.regex.Pattern;

/**
 * Lines for a terminal or a CI log. Other people's text only follows a label or a gutter, so it never starts a line,
 * where {@code ::} would be a command.
 */
public final class ConsoleText {
    public static final int WIDTH = 99;

    /** CI servers act on these anywhere in a line. */
    private static final Pattern LOG_COMMAND = Pattern.compile("##(?=[a-z]*\\[)");

    private final StringBuilder text = new StringBuilder();

    /** @param line starts with words of ours */
    public ConsoleText line(String line) {
        text.append(LOG_COMMAND.matcher(Visible.line(line)).replaceAll("## ").stripTrailing())
                .append('\n');
        return this;
    }

    /** Ends a paragraph. */
    public ConsoleText gap() {
        boolean needed = text.length() > 1 && text.charAt(text.length() - 2) != '\n';
        return needed ? line("") : this;
    }

    /** Fills lines with the items, after {@code first} on the first line and {@code next} on the others. */
    public ConsoleText flow(String first, String next, List<String> items, String separator) {
        var line = new StringBuilder(first);
        boolean started = false;
        for (String item : items) {
            if (started && line.length() + separator.length() + item.length() > WIDTH) {
                line(line.toString());
                line = new StringBuilder(next);
            } else if (started) {
                line.append(separator);
            }
            line.append(item);
            started = true;
        }
        return line(line.toString());
    }

    /** French punctuation, which follows a space, stays with its word. */
    public ConsoleText wrap(String first, String next, String sentence) {
        return flow(first, next, List.of(sentence.split("(?<!«) (?![:;?!»])")), " ");
    }

    public ConsoleText bullet(String sentence) {
        return wrap("  - ", "  | ", sentence);
    }

    public static String padRight(String text, int width) {
        return text + " ".repeat(Math.max(0, width - text.length()));
    }

    public static String padLeft(String text, int width) {
        return " ".repeat(Math.max(0, width - text.length())) + text;
    }

    /** With the system's line ends. */
    public void printTo(PrintWriter out) {
        toString().lines().forEach(out::println);
    }

    @Override
    public String toString() {
        return text.toString();
    }
}
