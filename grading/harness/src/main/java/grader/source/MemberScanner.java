package grader.source;

import grader.source.Member.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Splits masked code into members by its braces and semicolons, so that a typo stays inside one of them. */
final class MemberScanner {
    private static final int DEEPEST_TYPE = 16;
    private static final Set<String> TYPE_WORDS = Set.of("class", "interface", "enum", "record");
    private static final Set<String> MODIFIERS =
            Set.of("public", "protected", "private", "static", "final", "abstract", "sealed", "import");
    /** At the start of a line, these begin a member even if the one before is not finished. */
    private static final Set<String> OPENERS =
            Set.of("public", "protected", "private", "static", "import", "class", "interface", "enum");

    private final String code;
    private final int limit;
    private final int depth;
    private final int start;
    private final boolean isConstants;
    private final List<Member> ofConstants = new ArrayList<>();
    private int at;
    private int end;
    private int parentheses;
    private boolean pastModifiers;
    private boolean inValue;
    private boolean isGeneric;
    private String lastWord = "";
    private String typeWord = "";
    private String name = "";

    private MemberScanner(String code, int start, int limit, int depth, boolean isConstants) {
        this.code = code;
        this.start = start;
        this.limit = limit;
        this.depth = depth;
        this.isConstants = isConstants;
        inValue = isConstants;
        at = start;
        end = start;
    }

    static List<Member> scan(String code) {
        return scan(code, 0, code.length(), 0, false);
    }

    private static List<Member> scan(String code, int from, int limit, int depth, boolean isEnum) {
        var members = new ArrayList<Member>();
        for (int at = from; at < limit; ) {
            if (Character.isWhitespace(code.charAt(at))) {
                at++;
            } else {
                Member member = new MemberScanner(code, at, limit, depth, isEnum && members.isEmpty()).read();
                members.add(member);
                at = member.end();
            }
        }
        return members;
    }

    private Member read() {
        boolean lineStart = false;
        while (at < limit) {
            char character = code.charAt(at);
            if (Character.isWhitespace(character)) {
                lineStart |= character == '\n';
                at++;
                continue;
            }
            if (Character.isJavaIdentifierStart(character)) {
                String word = word();
                if (lineStart && pastModifiers && OPENERS.contains(word)) {
                    break;
                }
                note(word);
            } else if (character == '{' && !inValue) {
                return block();
            } else if (character == '}' || (character == ';' && endsMember())) {
                end = at + 1;
                return withoutBody(true);
            } else {
                symbol(character);
            }
            lineStart = false;
            end = at;
        }
        return withoutBody(false);
    }

    /** A semicolon between two parameters is only a typo for a comma. */
    private boolean endsMember() {
        return inValue || parentheses <= 0 || code.startsWith(";\n", at);
    }

    private String word() {
        int from = at;
        while (at < limit && Character.isJavaIdentifierPart(code.charAt(at))) {
            at++;
        }
        return code.substring(from, at);
    }

    private void note(String word) {
        if (name.isEmpty() && !inValue && TYPE_WORDS.contains(lastWord)) {
            typeWord = lastWord;
            name = word;
        }
        // Only a class has supertypes, even if the word class is misspelt.
        if (name.isEmpty() && !inValue && !isGeneric && (word.equals("extends") || word.equals("implements"))) {
            typeWord = "class";
            name = lastWord;
        }
        pastModifiers |= !MODIFIERS.contains(word);
        lastWord = word;
    }

    private void symbol(char character) {
        if (character == '@' && !code.startsWith("@interface", at)) {
            annotation();
            return;
        }
        if (name.isEmpty() && !inValue && (character == '(' || character == '=')) {
            name = lastWord;
        }
        pastModifiers = true;
        isGeneric |= character == '<';
        inValue |= character == '=' && parentheses == 0 && typeWord.isEmpty();
        parentheses += character == '(' ? 1 : character == ')' ? -1 : 0;
        int next = character == '{' ? after(at, '{', '}') : at + 1;
        if (character == '{' && isConstants && parentheses == 0 && depth < DEEPEST_TYPE) {
            ofConstants.addAll(scan(code, at + 1, next - 1, depth + 1, false));
        }
        at = next;
    }

    private void annotation() {
        do {
            at++;
            word();
        } while (at < limit && code.charAt(at) == '.');
        if (at < limit && code.charAt(at) == '(') {
            at = after(at, '(', ')');
        }
    }

    private Member block() {
        int open = at;
        end = after(open, '{', '}');
        boolean closed = code.charAt(end - 1) == '}';
        // Outside any class, a block without parameters can only be meant as one.
        if (!typeWord.isEmpty() || (depth == 0 && name.isEmpty() && !code.startsWith("module ", start))) {
            List<Member> members = depth < DEEPEST_TYPE
                    ? scan(code, open + 1, closed ? end - 1 : end, depth + 1, typeWord.equals("enum"))
                    : List.of();
            return new Member(Kind.TYPE, nameOrLastWord(), start, open, end, closed, members);
        }
        return pastModifiers
                ? new Member(Kind.METHOD, nameOrLastWord(), start, open, end, closed, List.of())
                : new Member(Kind.OTHER, "", start, open, end, closed, List.of());
    }

    private Member withoutBody(boolean finished) {
        return new Member(
                typeWord.isEmpty() ? Kind.OTHER : Kind.TYPE, nameOrLastWord(), start, end, end, finished, ofConstants);
    }

    private String nameOrLastWord() {
        return name.isEmpty() ? lastWord : name;
    }

    /** The offset past the bracket that closes this one, or the limit. */
    private int after(int from, char opening, char closing) {
        int nesting = 0;
        for (int i = from; i < limit; i++) {
            char character = code.charAt(i);
            nesting += character == opening ? 1 : character == closing ? -1 : 0;
            if (nesting == 0) {
                return i + 1;
            }
        }
        return limit;
    }
}
