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
    private static final int TEST_DEPTH = 4;
    private static final int READ_BYTES = 32 << 10;
    private static final Set<String> TEXT_EXTENSIONS = Set.of("", "txt", "jav");
    private static final Pattern CLASS = Pattern.compile("\\bclass\\s++(\\w++)\\s*+\\{");

    private Sniffer() {}

    /** Whether this is a project's folder of tests, with nothing but what the handout put there. */
    static boolean isHandoutsTests(Item item, String path) throws IOException {
        return ('/' + path).endsWith('/' + TESTS) && isHandedOut(item, TESTS, TEST_DEPTH);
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

    private static boolean isHandedOut(Item item, String path, int depth) throws IOException {
        if (!item.isFolder()) {
            return Names.isClutter(item.name()) || Sniffer.class.getResource(HANDED_OUT + path) != null;
        }
        for (Item child : item.children()) {
            if (depth == 0 || !isHandedOut(child, path + '/' + child.name(), depth - 1)) {
                return false;
            }
        }
        return true;
    }
}
