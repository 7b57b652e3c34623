package grader.cli.publish;

import grader.cli.marks.Statistics;
import grader.results.Points;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** How many students are in each tenth of a part's points. */
public record Histogram(List<Bin> bins, String middle, String max) {
    /** @param height a percentage of the chart's */
    public record Bin(String range, int count, long height) {
        public String label() {
            return count == 0 ? "" : Integer.toString(count);
        }
    }

    static Histogram of(Statistics statistics, Figures figures) {
        return of(statistics, tallestShare(statistics), figures);
    }

    /** @param fullHeight the share of the students that fills the chart, so that two charts can have one scale */
    public static Histogram of(Statistics statistics, double fullHeight, Figures figures) {
        int[] counts = statistics.histogram();
        double fullCount = Math.max(1, fullHeight * statistics.count());
        List<Bin> bins = IntStream.range(0, counts.length)
                .mapToObj(i -> new Bin(
                        edge(statistics, i, figures) + "–" + edge(statistics, i + 1, figures),
                        counts[i],
                        Math.round(100 * counts[i] / fullCount)))
                .toList();
        return new Histogram(bins, edge(statistics, Statistics.BINS / 2, figures), figures.of(statistics.max()));
    }

    public static double tallestShare(Statistics statistics) {
        return (double) Arrays.stream(statistics.histogram()).max().orElse(0) / Math.max(1, statistics.count());
    }

    private static String edge(Statistics statistics, int bin, Figures figures) {
        return figures.of(new Points(statistics.max().hundredths() * bin / Statistics.BINS));
    }
}
