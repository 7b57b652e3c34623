package grader.cli.intake;

import grader.source.SourceFile;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** Reads just enough of one submission's documents to tell whether Java was saved or pasted in them. */
final class Documents {
    private static final int BYTES_OF_ONE = 1 << 20;
    private static final int BYTES_OF_ALL = 32 << 20;
    private static final Set<String> TEXT = Set.of("", "txt", "text", "jav", "rtf", "md", "html", "htm", "ipynb");
    private static final Set<String> OFFICE = Set.of("docx", "odt");
    private static final Set<String> OFFICE_TEXT = Set.of("word/document.xml", "content.xml");

    private static final Pattern RTF_MARKUP = Pattern.compile("\\\\[a-z]++-?\\d*+ ?|(?<!\\\\)[{}]|\\\\");
    private static final Pattern XML_SPACE =
            Pattern.compile("</?(w:p|w:br|w:tab|text:p|text:s|text:tab|p|br|div)\\b[^<>]*+>|&nbsp;|&#160;");
    private static final Pattern XML_MARKUP = Pattern.compile("<[^<>]*+>");

    private final Limit.Meter index;
    private int left = BYTES_OF_ALL;

    Documents(Limit.Meter index) {
        this.index = index;
    }

    static boolean isReadable(String name) {
        return TEXT.contains(FileNames.extension(name)) || OFFICE.contains(FileNames.extension(name));
    }

    /** Without its markup, roughly. Empty if it cannot be read, and once the submission's allowance is spent. */
    String text(Item item) {
        try {
            if (left <= 0 || item.size() == 0) {
                return "";
            }
            if (OFFICE.contains(FileNames.extension(item.name()))) {
                return withoutXml(officeXml(item));
            }
            String text = SourceFile.decode(item.name(), read(item)).text();
            if (text.startsWith("{\\rtf")) {
                return RTF_MARKUP
                        .matcher(text.replaceAll("\\\\(par|line|tab)\\b", " "))
                        .replaceAll("");
            }
            return FileNames.extension(item.name()).startsWith("htm") ? withoutXml(text) : text;
        } catch (IOException | IllegalArgumentException notADocument) {
            return "";
        }
    }

    private String officeXml(Item item) throws IOException {
        if (item.size() > left) {
            return "";
        }
        left -= (int) Math.max(0, item.size());
        try (Archive archive = Zip.open(item, index)) {
            for (Archive.Entry entry : archive.entries()) {
                if (OFFICE_TEXT.contains(entry.path())) {
                    Item xml = new ArchiveItem(entry.path(), Item.Kind.FILE, List.of(entry), 0);
                    return new String(read(xml), StandardCharsets.UTF_8);
                }
            }
        }
        return "";
    }

    private byte[] read(Item item) throws IOException {
        byte[] bytes = item.read(BYTES_OF_ONE);
        left -= bytes.length;
        return bytes;
    }

    private static String withoutXml(String xml) {
        return XML_MARKUP.matcher(XML_SPACE.matcher(xml).replaceAll(" ")).replaceAll("");
    }
}
