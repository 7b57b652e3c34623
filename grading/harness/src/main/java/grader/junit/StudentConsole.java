package grader.junit;

import java.text.Normalizer;
import java.util.Set;

/** The terminal of a student's build. */
final class StudentConsole {
    /** What Java calls the encoding of a terminal that has no locale, as in most containers. */
    private static final Set<String> ASCII = Set.of("ANSI_X3.4-1968", "US-ASCII");

    private StudentConsole() {}

    static void print(String text) {
        String encoding = System.getProperty("stdout.encoding", System.getProperty("sun.stdout.encoding", ""));
        System.out.println();
        readable(text, encoding).lines().forEach(System.out::println);
        System.out.println();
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
