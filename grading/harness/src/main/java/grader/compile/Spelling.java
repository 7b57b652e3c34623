package grader.compile;

import java.text.Normalizer;
import java.util.Locale;

/** Tells a misspelt name from another name. */
final class Spelling {
    private static final int LONGEST_SLIP = 2;

    private Spelling() {}

    /** Whether they differ only by case, accents, underscores and one short run of letters. */
    static boolean isNear(String written, String expected) {
        String one = plain(written);
        String other = plain(expected);
        int shortest = Math.min(one.length(), other.length());
        int head = 0;
        while (head < shortest && one.charAt(head) == other.charAt(head)) {
            head++;
        }
        int tail = 0;
        while (head + tail < shortest
                && one.charAt(one.length() - 1 - tail) == other.charAt(other.length() - 1 - tail)) {
            tail++;
        }
        int slip = Math.max(one.length(), other.length()) - head - tail;
        return slip <= LONGEST_SLIP && slip < head + tail;
    }

    private static String plain(String name) {
        return Normalizer.normalize(name, Normalizer.Form.NFD)
                .replaceAll("[\\p{M}_]", "")
                .toLowerCase(Locale.ROOT);
    }
}
