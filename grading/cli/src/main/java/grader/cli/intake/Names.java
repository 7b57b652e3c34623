package grader.cli.intake;

import java.text.Normalizer;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;

/** What a file's name says about it. */
final class Names {
    private static final Set<String> OTHER_ARCHIVES =
            Set.of("rar", "7z", "tar", "gz", "tgz", "bz2", "xz", "zst", "zipx");
    private static final Set<String> OTHER_LANGUAGES = Set.of("c", "cc", "cpp", "cs", "py", "kt");
    private static final Set<String> PAPERWORK = Set.of(
            "csv", "tsv", "xls", "xlsx", "ods", "md", "txt", "json", "xml", "yml", "yaml", "toml", "html", "log", "sh",
            "cmd", "bat");
    private static final Pattern README = Pattern.compile("(?i)(readme|lisez-?moi|licen[sc]e|makefile)(\\..*)?");
    private static final Pattern CLUTTER = Pattern.compile("(?is)\\..*|__MACOSX|Thumbs\\.db|desktop\\.ini|~\\$.*");
    private static final Pattern EXTENSION = Pattern.compile("(?i)(?<=.)(\\.tar)?\\.[a-z0-9]{1,5}\\z");
    private static final Pattern JAVA_AS_TEXT = Pattern.compile("(?is).*\\.java\\.(txt|rtf|docx?|odt|pdf)");

    private Names() {}

    static String composed(String name) {
        return Normalizer.normalize(name, Normalizer.Form.NFC);
    }

    /** In lower case, without the dot; empty if there is none. */
    static String extension(String name) {
        int dot = name.lastIndexOf('.');
        return dot < 0 ? "" : name.substring(dot + 1).toLowerCase(Locale.ROOT);
    }

    static String withoutExtension(String name) {
        return EXTENSION.matcher(name).replaceFirst("");
    }

    static boolean isOtherArchive(String name) {
        return OTHER_ARCHIVES.contains(extension(name));
    }

    /** A program, but not a Java file. */
    static boolean isOtherProgram(String name) {
        return OTHER_LANGUAGES.contains(extension(name))
                || JAVA_AS_TEXT.matcher(name).matches();
    }

    /** What an instructor keeps beside the submissions. */
    static boolean isPaperwork(String name) {
        return !isOtherProgram(name)
                && (PAPERWORK.contains(extension(name)) || README.matcher(name).matches());
    }

    /** What systems and tools leave in a folder. */
    static boolean isClutter(String name) {
        return CLUTTER.matcher(name).matches();
    }
}
