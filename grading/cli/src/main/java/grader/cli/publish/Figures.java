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

    /** 0 and 100 are kept for nobody and everybody. */
    public String percent(double value) {
        long shown = value <= 0 || value >= 100 ? Math.round(value) : Math.max(1, Math.min(99, Math.round(value)));
        return shown + percentSign();
    }

    public String signedPercent(double change) {
        long shown = Math.round(change);
        return (shown > 0 ? "+" : "") + shown + percentSign();
    }

    private String percentSign() {
        return language == Language.FR ? " %" : "%";
    }
}
