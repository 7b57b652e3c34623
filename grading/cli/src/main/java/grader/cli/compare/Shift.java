package grader.cli.compare;

import grader.cli.publish.Figures;
import grader.results.Points;

/** A change of mark. Where the maximum changed too, only the shares of it can be compared. */
record Shift(Points before, Points beforeMax, Points after, Points afterMax) {
    int direction() {
        return Long.compare(after.hundredths() * beforeMax.hundredths(), before.hundredths() * afterMax.hundredths());
    }

    double percent() {
        return share(after, afterMax) - share(before, beforeMax);
    }

    String text(Figures figures) {
        if (direction() == 0) {
            return "=";
        }
        return beforeMax.equals(afterMax) ? figures.signed(after.minus(before)) : figures.signedPercent(percent());
    }

    private static double share(Points points, Points max) {
        return 100.0 * points.hundredths() / Math.max(1, max.hundredths());
    }
}
