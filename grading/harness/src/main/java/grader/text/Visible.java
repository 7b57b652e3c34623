package grader.text;

/** Makes other people's text safe to show: nothing in it can move a cursor, break an XML file or hide. */
public final class Visible {
    private Visible() {}

    /** Spells out every invisible character but the line feed. */
    public static String lines(String text) {
        var shown = new StringBuilder(text.length());
        text.codePoints().forEach(character -> {
            switch (character) {
                case '\n' -> shown.append('\n');
                case '\t' -> shown.append("\\t");
                case '\r' -> shown.append("\\r");
                case 0x1b -> shown.append("\\e");
                default ->
                    shown.append(
                            isInvisible(character)
                                    ? String.format("\\u%04X", character)
                                    : Character.toString(character));
            }
        });
        return shown.toString();
    }

    /** The same on one line, so that the text cannot start a line of a log. */
    public static String line(String text) {
        return lines(text).replace("\n", "\\n");
    }

    /** At most {@code limit} characters, the middle being left out. */
    public static String cut(String text, int limit) {
        return text.length() <= limit
                ? text
                : text.substring(0, limit / 2) + " [...] " + text.substring(text.length() - limit / 2);
    }

    private static boolean isInvisible(int character) {
        return switch (Character.getType(character)) {
            case Character.CONTROL, Character.SURROGATE, Character.LINE_SEPARATOR, Character.PARAGRAPH_SEPARATOR ->
                true;
            case Character.FORMAT -> character != 0x200d; // the joiner is part of many emoji
            default -> character == 0xfffe || character == 0xffff;
        };
    }
}
