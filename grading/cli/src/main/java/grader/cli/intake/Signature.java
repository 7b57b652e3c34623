package grader.cli.intake;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.regex.Pattern;

/** What a file's first bytes say that it is, whatever its name. */
enum Signature {
    TAR(".{257}ustar(\\x00|  \\x00)"),
    ZIP("PK\\x03\\x04"),
    COMPRESSED("\\x1f\\x8b|BZh[1-9]|\\xfd7zXZ"),
    SEVEN_Z("7z\\xbc\\xaf"),
    RAR("Rar!"),
    /** RTF, PDF, Word 97, or a web page, as when a file's page on GitHub is saved in its place. */
    DOCUMENT("\\{\\\\rtf|%PDF-|\\xd0\\xcf\\x11\\xe0|\\s*+(?i:<!doctype html|<html)"),
    /** A macOS alias, a Windows shortcut, or what Git LFS leaves in a file's place. */
    POINTER("book\\x00{4}mark|L\\x00{3}\\x01\\x14\\x02|version https://git-lfs"),
    OTHER("");

    private static final int BYTES = 265;

    private final Pattern start;

    Signature(String start) {
        this.start = Pattern.compile(start, Pattern.DOTALL);
    }

    static Signature of(Item item) throws IOException {
        return of(item.read(BYTES));
    }

    static Signature of(byte[] content) {
        var head = new String(content, 0, Math.min(content.length, BYTES), StandardCharsets.ISO_8859_1);
        for (Signature signature : values()) {
            if (signature.start.matcher(head).lookingAt()) {
                return signature;
            }
        }
        return OTHER;
    }

    boolean isArchive() {
        return this != DOCUMENT && this != POINTER && this != OTHER;
    }
}
