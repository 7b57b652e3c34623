package grader.cli.intake;

import java.text.Normalizer;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What a file's name says about it. */
final class FileNames {
    private static final Set<String> ARCHIVES =
            Set.of("zip", "jar", "7z", "tar", "gz", "tgz", "bz2", "tbz", "tbz2", "xz", "txz");
    private static final Set<String> OTHER_ARCHIVES =
            Set.of("rar", "zst", "zipx", "lz", "lzma", "dmg", "iso", "sitx", "bundle", "001");
    private static final Set<String> SHORTCUTS = Set.of("lnk", "url", "webloc", "alias", "desktop", "gdoc");
    private static final Set<String> OTHER_LANGUAGES = Set.of("c", "cc", "cpp", "cs", "py", "kt");
    private static final Set<String> PAPERWORK = Set.of(
            "csv", "tsv", "xls", "xlsx", "ods", "md", "txt", "json", "xml", "yml", "yaml", "toml", "html", "log", "sh",
            "cmd", "bat");
    private static final Pattern README = Pattern.compile("(?i)(readme|lisez-?moi|licen[sc]e|makefile)(\\..*)?");
    private static final Pattern CLUTTER = Pattern.compile("(?is)\\..*|__MACOSX|Thumbs\\.db|desktop\\.ini|~\\$.*");
    private static final Pattern ICLOUD_PLACEHOLDER = Pattern.compile("(?s)\\.([^._].*)\\.icloud");
    private static final Pattern EXTENSION = Pattern.compile("(?i)(?<=.)(\\.tar)?\\.[a-z0-9]{1,5}\\z");
    private static final Pattern JAVA_AS_TEXT = Pattern.compile("(?is).*\\.java\\.(txt|rtfd?|docx?|odt|pdf|pages)");

    private FileNames() {}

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

    /** What comes before the first dot, space, dash or parenthesis, in lower case: all copies of a file share it. */
    static String stem(String name) {
        return name.split("[-. (~]", 2)[0].toLowerCase(Locale.ROOT);
    }

    static boolean isArchive(String name) {
        return ARCHIVES.contains(extension(name));
    }

    static boolean isJar(String name) {
        return extension(name).equals("jar");
    }

    static boolean isShortcut(String name) {
        return SHORTCUTS.contains(extension(name));
    }

    static boolean isReadme(String name) {
        return README.matcher(name).matches();
    }

    /** The name of the file that this one stands for, if iCloud took the content off the disk. */
    static Optional<String> keptInICloud(String name) {
        Matcher placeholder = ICLOUD_PLACEHOLDER.matcher(name);
        return placeholder.matches() ? Optional.of(placeholder.group(1)) : Optional.empty();
    }

    /** One that we do not open. */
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
        String real = keptInICloud(name).orElse(name);
        return !isOtherProgram(real) && (PAPERWORK.contains(extension(real)) || isReadme(real));
    }

    /** What systems and tools leave in a folder. */
    static boolean isClutter(String name) {
        return CLUTTER.matcher(name).matches() && keptInICloud(name).isEmpty();
    }
}
