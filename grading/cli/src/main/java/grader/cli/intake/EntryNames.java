package grader.cli.intake;

import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.StringJoiner;
import org.apache.commons.compress.archivers.zip.UnicodePathExtraField;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;

/** The names of a zip's entries, whichever system wrote them. */
final class EntryNames {
    private static final Charset WINDOWS_EXPLORER = Charset.forName("IBM850");

    private EntryNames() {}

    /** The format does not say which: macOS writes UTF-8 without its flag, and Windows the console's code page. */
    static String decode(ZipArchiveEntry entry) {
        byte[] name = entry.getExtraField(UnicodePathExtraField.UPATH_ID) instanceof UnicodePathExtraField unicode
                ? unicode.getUnicodeName()
                : entry.getRawName();
        try {
            return StandardCharsets.UTF_8
                    .newDecoder()
                    .decode(ByteBuffer.wrap(name))
                    .toString();
        } catch (CharacterCodingException e) {
            return new String(name, WINDOWS_EXPLORER);
        }
    }

    /** A relative path with slashes, where {@code ..} becomes an ordinary folder. A folder's ends with a slash. */
    static String confine(String name) {
        var path = new StringJoiner("/", "", name.endsWith("/") || name.endsWith("\\") ? "/" : "");
        for (String part : name.replace('\\', '/').split("/")) {
            if (!part.isEmpty() && !part.equals(".")) {
                path.add(part.equals("..") ? "__" : part);
            }
        }
        return path.toString().equals("/") ? "" : FileNames.composed(path.toString());
    }
}
