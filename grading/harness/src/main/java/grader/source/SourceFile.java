package grader.source;

import static java.util.stream.Collectors.joining;

import com.ibm.icu.text.CharsetDetector;
import grader.text.Fingerprint;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/**
 * A submitted Java file.
 *
 * @param path inside the submission, with {@code /} between names
 * @param text with line feeds as line ends
 */
public record SourceFile(String path, String text) {
    /** The largest source file, in bytes. */
    public static final int MAX_BYTES = 1 << 20;

    /** The most that the source files of one submission may weigh together, in bytes. */
    public static final int MAX_TOTAL_BYTES = 8 << 20;

    /** The most source files in one submission. */
    public static final int MAX_FILES = 1_000;

    private static final Pattern NOT_WORK = Pattern.compile(
            "(^|/)(\\.[^/]+|__MACOSX|target/(classes|test-classes|generated-[a-z-]+))(/|$)|(^|/)(module|package)-info\\.java$"
                    + "|(^|/)src/test/(.*/)?Note\\.java$");

    private static final Pattern TEST = Pattern.compile("(^|/)src/test/(.*/)?(Test[^/]*|[^/]*(Tests?|IT))\\.java$");

    /**
     * The one place where a user's bytes become text, without a byte order mark.
     *
     * @throws IllegalArgumentException if they are text in no encoding
     */
    @SuppressWarnings("deprecation") // ICU has no other way to leave an encoding out
    public static SourceFile decode(String path, byte[] bytes) {
        // Short French texts in Windows-1252 pass for ISO-8859-2, where è reads as č.
        String text =
                new CharsetDetector().setDetectableCharset("ISO-8859-2", false).getString(bytes, "UTF-8");
        if (text == null) {
            throw new IllegalArgumentException("Not text: " + path);
        }
        String unmarked = text.startsWith("\uFEFF") ? text.substring(1) : text;
        return new SourceFile(path, unmarked.lines().map(line -> line + '\n').collect(joining()));
    }

    /**
     * The Java files of a project that may hold work, sorted by path. Links are not followed.
     *
     * @throws UnreadableProjectException past the limits of a submission
     */
    public static List<SourceFile> under(Path project) {
        return ProjectFiles.under(project);
    }

    /** Whether a file or folder may hold work: it is not hidden, built, the handout's entry or an archiver's leftover. */
    public static boolean mayHoldWork(String path) {
        return !NOT_WORK.matcher(path).find();
    }

    public static boolean isJava(String path) {
        return path.toLowerCase(Locale.ROOT).endsWith(".java");
    }

    /** Tests go by their name too, as an editor may put the work itself beside them. */
    public boolean isTest() {
        return TEST.matcher(path).find();
    }

    public String name() {
        return path.substring(path.lastIndexOf('/') + 1);
    }

    public String sha256() {
        return Fingerprint.of(text);
    }
}
