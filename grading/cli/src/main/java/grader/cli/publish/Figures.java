package grader.cli.publish;

import grader.results.Points;
import grader.text.Language;

/** Numbers as the instructor reads them. */
public record Figures(Language language) {
    public String of(Points points) {
        return points.format(language);
    }

    public String fraction(Points points, Points max) {
        return of(points) + " / " + of(max);
    }

    public String signed(Points change) {
        return (change.hundredths() > 0 ? "+" : "") + of(change);
    }

    public String percent(double rate) {
        return rounded(rate) + percentSign();
    }

    /** 0 and 100 are kept for nobody and everybody. */
    public static long rounded(double rate) {
        return rate <= 0 || rate >= 100 ? Math.round(rate) : Math.max(1, Math.min(99, Math.round(rate)));
    }

    public String signedPercent(double change) {
        long shown = Math.round(change);
        return (shown > 0 ? "+" : "") + shown + percentSign();
    }

    private String percentSign() {
        return language == Language.FR ? " %" : "%";
    }
}
