package grader.cli.store;

import static java.util.stream.Collectors.joining;

import grader.source.SourceFile;
import grader.text.Fingerprint;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.regex.Pattern;

/** Turns any text into a file name that every system takes. Different texts get different names. */
final class SafeName {
    private static final int MAX_BYTES = 120;
    private static final int KEPT_CHARACTERS = 25;
    private static final int MAX_PATH = 200;
    private static final Pattern UNSAFE = Pattern.compile(
            "[\\p{C}\\p{Zl}\\p{Zp}<>:\"/\\\\|?*~]|^[-. ]|[. ]\\z|^(con|prn|aux|nul|com\\d|lpt\\d)(?=\\.|\\z)",
            Pattern.CASE_INSENSITIVE);

    private SafeName() {}

    /** The text itself if it is safe; else its safe characters, a tilde and a fingerprint. */
    static String of(String text) {
        String name = UNSAFE.matcher(text).replaceAll("_");
        if (name.getBytes(StandardCharsets.UTF_8).length > MAX_BYTES) {
            name = name.substring(0, name.offsetByCodePoints(0, KEPT_CHARACTERS));
        }
        return name.equals(text) && !name.isEmpty() ? name : name + '~' + fingerprint(text);
    }

    /** The same for the path of a Java file. It keeps its extension, and no folder is named like such a file. */
    static String ofSource(String path) {
        int slash = path.lastIndexOf('/');
        String name = of(path.substring(slash + 1));
        name = SourceFile.isJava(name) ? name : name + ".java";
        if (slash < 0) {
            return name;
        }
        if (slash > MAX_PATH) {
            return fingerprint(path.substring(0, slash)) + "~/" + name;
        }
        return Arrays.stream(path.substring(0, slash).split("/"))
                        .map(folder -> SourceFile.isJava(folder) ? of(folder) + "~/" : of(folder) + '/')
                        .collect(joining())
                + name;
    }

    private static String fingerprint(String text) {
        return Fingerprint.of(text).substring(0, 10);
    }
}
