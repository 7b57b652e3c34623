package grader.suspect;

import java.util.List;

/** The two values of a failed comparison, as text. */
public record Mismatch(String expected, String actual) {
    /** Well within what a class file can hold. */
    static final int LONGEST_LITERAL = 10_000;

    /** Whether two objects differ in what they show. A laxer {@code equals} then only hides the fault. */
    boolean showsADifference() {
        return !expected.equals(actual)
                && !actual.contains("@")
                && !List.of("true", "false").contains(actual);
    }

    /** Where they first differ. */
    int start() {
        int start = 0;
        while (start < shorter() && expected.charAt(start) == actual.charAt(start)) {
            start++;
        }
        return start;
    }

    /** How many characters they share after their last difference. */
    int commonEnd() {
        int most = shorter() - start();
        int end = 0;
        while (end < most && expected.charAt(expected.length() - 1 - end) == actual.charAt(actual.length() - 1 - end)) {
            end++;
        }
        return end;
    }

    private int shorter() {
        return Math.min(expected.length(), actual.length());
    }
}
