package grader.cli.intake;

import grader.source.SourceFile;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.Set;
import java.util.regex.Pattern;

/** What an item's name alone does not tell. */
final class Sniffer {
    private static final String TESTS = "src/test";
    private static final String HANDED_OUT = "/handout/checks/";

    private static final int READ_BYTES = 32 << 10;
    private static final Set<String> TEXT_EXTENSIONS = Set.of("", "txt", "jav");
    private static final Pattern CLASS = Pattern.compile("\\bclass\\s++(\\w++)\\s*+\\{");

    private Sniffer() {}

    /** Whether this is a test that the handout put in the project. */
    static boolean isHandoutsTest(String path) {
        int start = path.lastIndexOf(TESTS);
        return start >= 0 && Sniffer.class.getResource(HANDED_OUT + path.substring(start)) != null;
    }

    /** Whether this is a class saved under its own name, but without {@code .java}, as Notepad does. */
    static boolean isJavaAsText(Item item) throws IOException {
        if (!TEXT_EXTENSIONS.contains(Names.extension(item.name())) || item.size() > SourceFile.MAX_BYTES) {
            return false;
        }
        try (InputStream stream = item.open()) {
            return CLASS.matcher(new String(stream.readNBytes(READ_BYTES), StandardCharsets.ISO_8859_1))
                    .results()
                    .anyMatch(declared -> item.name().startsWith(declared.group(1)));
        }
    }
}
