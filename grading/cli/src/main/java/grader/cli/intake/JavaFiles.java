package grader.cli.intake;

import grader.source.SourceFile;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;

/** The Java files of one submission, decoded, each under a path of its own. */
final class JavaFiles {
    private final UploadRemarks remarks;
    private final Map<String, SourceFile> byPath = new TreeMap<>();
    private int count;
    private long bytes;

    JavaFiles(UploadRemarks remarks) {
        this.remarks = remarks;
    }

    void add(Item item, String path) throws IOException {
        Limit.SOURCES.check(++count);
        Limit.SOURCE_SIZE.check(item.size());
        byte[] content = item.read(SourceFile.MAX_BYTES + 1);
        bytes += content.length;
        Limit.SOURCE_SIZE.check(content.length);
        Limit.TOTAL_SOURCE_SIZE.check(bytes);
        Signature signature = Signature.of(content);
        if (signature != Signature.OTHER) {
            remarks.add(signature == Signature.POINTER ? Remark.SHORTCUT : Remark.NOT_PLAIN_TEXT, path);
            return;
        }
        SourceFile file = decode(path, content);
        // A zip can hold two files of one name, and Windows cannot tell names apart by their case.
        for (int copy = 2; byPath.putIfAbsent(file.path().toLowerCase(Locale.ROOT), file) != null; copy++) {
            file = new SourceFile("(" + copy + ")/" + path, file.text());
        }
        if (item instanceof ArchiveItem entry && entry.wasRenamed()) {
            remarks.add(Remark.ENTRY_NAMES, path);
        }
    }

    private SourceFile decode(String path, byte[] content) throws IOException {
        SourceFile file;
        try {
            file = SourceFile.decode(path, content);
        } catch (IllegalArgumentException notText) {
            throw new IOException(notText);
        }
        String asUtf8 = new String(content, StandardCharsets.UTF_8);
        if (asUtf8.indexOf('\r') >= 0) {
            remarks.add(Remark.LINE_ENDS, path);
        }
        if (!file.text().startsWith(asUtf8.replace("\r\n", "\n").replace('\r', '\n'))) {
            remarks.add(Remark.ENCODING, path);
        }
        return file;
    }

    List<SourceFile> list() {
        return List.copyOf(byPath.values());
    }
}
