package grader.cli.marks;

import grader.results.Points;
import java.util.List;

/**
 * How the students who have a mark did on one part.
 *
 * @param sorted their points, from lowest to highest
 */
public record Statistics(List<Points> sorted, Points max) {
    public static final int BINS = 10;
    public static final Statistics NOBODY = new Statistics(List.of(), Points.ZERO);

    static Statistics of(List<Points> points, Points max) {
        return new Statistics(points.stream().sorted().toList(), max);
    }

    public int count() {
        return sorted.size();
    }

    public boolean isEmpty() {
        return sorted.isEmpty();
    }

    /** Like the other figures, zero when there is nobody. */
    public Points mean() {
        return new Points(Math.round(exactMean()));
    }

    public Points median() {
        return isEmpty()
                ? Points.ZERO
                : new Points((sorted.get((count() - 1) / 2)
                                        .plus(sorted.get(count() / 2))
                                        .hundredths()
                                + 1)
                        / 2);
    }

    public Points lowest() {
        return isEmpty() ? Points.ZERO : sorted.get(0);
    }

    public Points highest() {
        return isEmpty() ? Points.ZERO : sorted.get(count() - 1);
    }

    /** The mean as a percentage of the maximum. */
    public double meanPercent() {
        return 100 * exactMean() / Math.max(1, max.hundredths());
    }

    /** The percentage of students with full points. */
    public double successPercent() {
        return 100.0 * (count() - firstFull()) / Math.max(1, count());
    }

    /** How many are in each tenth of the range; the last one includes the maximum. */
    public int[] histogram() {
        int[] counts = new int[BINS];
        for (Points points : sorted) {
            counts[(int) Math.min(BINS - 1, points.hundredths() * BINS / Math.max(1, max.hundredths()))]++;
        }
        return counts;
    }

    private int firstFull() {
        int first = sorted.indexOf(max);
        return first < 0 ? count() : first;
    }

    private double exactMean() {
        return sorted.stream().mapToLong(Points::hundredths).average().orElse(0);
    }
}
