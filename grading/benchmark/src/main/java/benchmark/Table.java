package benchmark;

import java.util.Locale;

/** Prints figures as they come, in Markdown. */
final class Table {
    private Table() {}

    static void begin() {
        System.out.println("| What | Measured | Baseline | Ratio | Goal |\n|---|--:|--:|--:|--:|");
    }

    static void row(String what, double seconds, double baseline) {
        row(what, seconds, baseline, "");
    }

    static void row(String what, double seconds, double baseline, String goal) {
        System.out.printf(
                Locale.ROOT,
                "| %s | %.2f s | %.2f s | %.2f | %s |%n",
                what,
                seconds,
                baseline,
                seconds / baseline,
                goal);
    }

    static void memory(String what, long megabytes, String goal) {
        System.out.printf(Locale.ROOT, "| %s | %,d MB | | | %s |%n", what, megabytes, goal);
    }
}
