package grader.source;

import java.util.ArrayList;
import java.util.List;

/**
 * A source with spaces in place of its comments and of the contents of its literals, so that what is left is code, at
 * the same offsets. The source need not compile: a quote or a comment that is never closed is a lone character.
 */
final class Mask {
    private static final String TEXT_BLOCK = "\"\"\"";
    private static final int LONGEST_CHARACTER = "'\\u0000'".length();

    private final String text;
    private final char[] code;
    private final List<Integer> loneQuotes = new ArrayList<>();
    private final int lastCommentEnd;

    private Mask(String text) {
        this.text = text;
        code = text.toCharArray();
        lastCommentEnd = text.lastIndexOf("*/");
    }

    static String of(String text) {
        var mask = new Mask(text);
        for (int at = 0; at < text.length(); ) {
            at = mask.skip(at);
        }
        String code = new String(mask.code);
        if (mask.loneQuotes.isEmpty() || isBalanced(code)) {
            return code;
        }
        String otherReading = mask.withoutBracesAroundLoneQuotes();
        return isBalanced(otherReading) ? otherReading : code;
    }

    static boolean isBalanced(String code) {
        int depth = 0;
        for (int at = 0; at < code.length() && depth >= 0; at++) {
            char character = code.charAt(at);
            depth += character == '{' ? 1 : character == '}' ? -1 : 0;
        }
        return depth == 0;
    }

    /** Hides what starts here, and gives the offset after it. */
    private int skip(int at) {
        return switch (code[at]) {
            case '/' -> comment(at);
            case '"' -> text.startsWith(TEXT_BLOCK, at) ? textBlock(at) : literal(at, code.length);
            case '\'' -> literal(at, at + (text.startsWith("\\", at + 1) ? LONGEST_CHARACTER : "'x'".length()));
            // An escaped quote opens nothing, even when the literal around it is not closed.
            case '\\' -> at + (text.startsWith("\"", at + 1) ? 2 : 1);
            default -> at + 1;
        };
    }

    private int comment(int at) {
        if (text.startsWith("//", at)) {
            return hide(at, lineEnd(at));
        }
        return text.startsWith("/*", at) && lastCommentEnd >= at + 2
                ? hide(at, text.indexOf("*/", at + 2) + 2)
                : at + 1;
    }

    private int textBlock(int start) {
        int first = start + TEXT_BLOCK.length();
        while (first < code.length && (code[first] == ' ' || code[first] == '\t')) {
            first++;
        }
        for (int at = first; at < code.length && code[first] == '\n'; at += code[at] == '\\' ? 2 : 1) {
            if (text.startsWith(TEXT_BLOCK, at)) {
                return hide(first, at) + TEXT_BLOCK.length();
            }
        }
        return start + 2;
    }

    private int literal(int start, int limit) {
        int end = Math.min(limit, code.length);
        for (int at = start + 1; at < end && code[at] != '\n'; at += code[at] == '\\' ? 2 : 1) {
            if (code[at] == code[start]) {
                return hide(start + 1, at) + 1;
            }
        }
        loneQuotes.add(start);
        return start + 1;
    }

    /** With a quote missing, the braces after a line's first quote may be text, but for one that ends the line. */
    private String withoutBracesAroundLoneQuotes() {
        int end = 0;
        for (int quote : loneQuotes) {
            if (quote >= end) {
                int start = text.lastIndexOf('\n', quote) + 1;
                end = lineEnd(quote);
                String line = new String(code, start, end - start).stripTrailing();
                boolean quoted = false;
                for (int at = start; at < start + line.length() - (line.endsWith("{") ? 1 : 0); at++) {
                    quoted |= code[at] == '"' || code[at] == '\'';
                    code[at] = quoted && (code[at] == '{' || code[at] == '}') ? ' ' : code[at];
                }
            }
        }
        return new String(code);
    }

    private int lineEnd(int at) {
        int end = text.indexOf('\n', at);
        return end < 0 ? code.length : end;
    }

    private int hide(int from, int to) {
        for (int at = from; at < to; at++) {
            code[at] = code[at] == '\n' ? '\n' : ' ';
        }
        return to;
    }
}
