package grader.source;

import java.util.regex.Pattern;

/** What pasting, or a wrong encoding, leaves in a text. Every change keeps the offsets. */
final class Pasting {
    /** What Windows-1252 makes of the bytes that follow the first one in UTF-8. */
    private static final String FOLLOWING_BYTE = "[\\u00a0-\\u00bf€‚ƒ„…†‡ˆ‰Š‹ŒŽ‘’“”•–—˜™š›œžŸ]";

    /** A lost character, UTF-8 that was read byte by byte, or the é of an old DOS or Mac file. */
    private static final Pattern GARBLED = Pattern.compile(
            "[\\ufffd\\u0080-\\u009f]|[ÂÃĂ]" + FOLLOWING_BYTE + "|â" + FOLLOWING_BYTE + "{2}|(?<=[a-z])[‚Ž]");

    private Pasting() {}

    static boolean isAscii(String text) {
        return text.chars().allMatch(character -> character < 0x80);
    }

    static boolean isRichText(String text) {
        return text.startsWith("{\\rtf");
    }

    /** Comments do not count, as they change nothing. */
    static boolean isGarbled(Outline outline) {
        return outline.text()
                        .chars()
                        .anyMatch(character ->
                                character >= 0x80 && (character < 0xa0 || "\ufffdÂÃĂâ‚Ž".indexOf(character) >= 0))
                && GARBLED.matcher(outline.essence(0, outline.text().length())).find();
    }

    /** With plain spaces for the blanks that javac refuses, such as the no-break spaces of a PDF. */
    static String withPlainBlanks(Outline outline) {
        String code = outline.code();
        char[] text = outline.text().toCharArray();
        for (int at = 0; at < text.length; at++) {
            char character = code.charAt(at);
            // Inside a name, javac passes over what has no width.
            boolean isInName = at > 0 && Character.isJavaIdentifierPart(text[at - 1]);
            if (Character.isSpaceChar(character) && character != ' '
                    || Character.getType(character) == Character.FORMAT && !isInName) {
                text[at] = ' ';
            }
        }
        return new String(text);
    }

    /** With a letter in place of each sign that garbles a name. The same name is garbled alike everywhere. */
    static String withLegalNames(Outline outline) {
        String code = outline.code();
        char[] text = outline.text().toCharArray();
        for (int at = 0; at < text.length; at++) {
            if (code.startsWith("Â\u00a0", at)) {
                text[at++] = ' ';
                text[at] = ' ';
            } else if (code.charAt(at) >= 0x80 && !Character.isLetter(text[at])) {
                text[at] = Character.isSpaceChar(text[at]) && (at == 0 || text[at - 1] != 'Ã') ? ' ' : '$';
            }
        }
        return new String(text);
    }
}
