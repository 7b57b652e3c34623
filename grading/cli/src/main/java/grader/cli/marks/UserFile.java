package grader.cli.marks;

import grader.cli.options.UserError;
import grader.source.SourceFile;
import grader.text.Messages;
import grader.text.Visible;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The text of a file that the instructor names, or the reason why it has none. */
final class UserFile {
    private static final int MAX_MEGABYTES = 32;

    /** What accents become when a file in MacRoman or a DOS code page is read as a Windows one. Nobody types these. */
    private static final Pattern GARBLED = Pattern.compile(
            "[\\x80-\\x9F\\uFFFD]|[‚ƒ†‡ˆ‰]\\p{L}|\\p{L}[‚ƒ†‡ˆ‰]|\\p{Ll}[ŽŠŒŹŤŸŚ]|\\p{L}[ŽŠ•™‹“”¤¡]\\p{Ll}|[aeo]‘\\p{Ll}|Žtud");

    private UserFile() {}

    /** @throws UserError if its accents were lost, as the names would then match nobody, or be returned misspelt */
    static String legible(Path file, String text, Messages messages) {
        Matcher garbled = GARBLED.matcher(text);
        if (garbled.find()) {
            List<String> lines = text.lines().toList();
            int line = (int) text.substring(0, garbled.end()).lines().count();
            throw new UserError(messages.get("sheet.garbled", file, line, Visible.cut(lines.get(line - 1), 60)));
        }
        return text;
    }

    static String text(Path file, Messages messages) {
        if (!Files.isRegularFile(file)) {
            throw new UserError(messages.get("sheet.missing", file));
        }
        try {
            if (Files.size(file) > MAX_MEGABYTES << 20) {
                throw new UserError(messages.get("sheet.large", file, MAX_MEGABYTES));
            }
            byte[] bytes = Files.readAllBytes(file);
            if (bytes.length > 2 && (isZip(bytes) || isOldExcel(bytes))) {
                throw new UserError(messages.get("sheet.workbook", file));
            }
            return SourceFile.decode(file.toString(), bytes).text();
        } catch (IllegalArgumentException notText) {
            throw new UserError(messages.get("sheet.notText", file), notText);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static boolean isZip(byte[] bytes) {
        return bytes[0] == 'P' && bytes[1] == 'K' && bytes[2] == 3;
    }

    private static boolean isOldExcel(byte[] bytes) {
        return bytes[0] == (byte) 0xd0 && bytes[1] == (byte) 0xcf && bytes[2] == 0x11;
    }
}
