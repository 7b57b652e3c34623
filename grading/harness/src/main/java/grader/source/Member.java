package grader.source;

import java.util.List;

/**
 * A declaration in a file or in a class, by its offsets.
 *
 * @param name empty if it has none
 * @param open the brace that opens its body, or {@code end} if it has no body
 * @param end just past its last character
 * @param finished whether it ends with its semicolon or its closing brace
 * @param members those of a type, or of the bodies of an enum's constants
 */
public record Member(Kind kind, String name, int start, int open, int end, boolean finished, List<Member> members) {
    /** What it looks like. */
    public enum Kind {
        TYPE,
        /** A method or a constructor. */
        METHOD,
        /** A field, an import, an initialiser, the constants of an enum, or stray text. */
        OTHER
    }

    public boolean hasBody() {
        return open < end && finished;
    }

    public boolean overlaps(int from, int to) {
        return start < to && from < end;
    }

    /** The offset of the brace that closes its body. */
    public int close() {
        return end - 1;
    }
}
