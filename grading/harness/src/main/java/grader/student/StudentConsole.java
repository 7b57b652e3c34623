package grader.student;

import java.text.Normalizer;
import java.util.Set;

/** The terminal of a student's build. */
final class StudentConsole {
    /** What Java calls the encoding of a terminal that has no locale, as in most containers. */
    private static final Set<String> ASCII = Set.of("ANSI_X3.4-1968", "US-ASCII");

    private StudentConsole() {}

    /** Between two empty lines. */
    static void print(String text) {
        printLine("");
        text.lines().forEach(StudentConsole::printLine);
        printLine("");
    }

    static void printLine(String line) {
        System.out.println(readable(line, System.getProperty("stdout.encoding", "")));
    }

    static String readable(String text, String encoding) {
        if (!ASCII.contains(encoding)) {
            return text;
        }
        return Normalizer.normalize(text, Normalizer.Form.NFKD)
                .replaceAll("\\p{M}", "")
                .replaceAll("« ?| ?»", "\"")
                .replace('×', 'x');
    }
}
