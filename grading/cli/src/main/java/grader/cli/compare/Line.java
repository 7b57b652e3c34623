package grader.cli.compare;

import static java.util.Objects.requireNonNull;

import grader.cli.marks.Part;
import grader.cli.marks.Statistics;
import grader.cli.publish.Figures;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The total, an exercise or a question, on both sides. Parts are matched by id.
 *
 * @param movers of a question only
 */
record Line(String label, Half before, Half after, List<Line> parts, Movers movers, Figures figures) {
    private static final String NONE = "-";

    /** @param statistics empty if this side has no such part, or nobody with a mark on it */
    record Half(Statistics statistics, Figures figures) {
        String mean() {
            return statistics.isEmpty() ? NONE : figures.fraction(statistics.mean(), statistics.max());
        }

        String success() {
            return statistics.isEmpty() ? NONE : figures.percent(statistics.successPercent());
        }

        long width() {
            return Math.round(statistics.meanPercent());
        }
    }

    static Line total(String label, Side before, Side after, List<Pairing.Pair> pairs, Figures figures) {
        return of(label, before, before.marks().total(), after, after.marks().total(), pairs, figures);
    }

    private static Line of(
            String label,
            Side before,
            @Nullable Part old,
            Side after,
            @Nullable Part recent,
            List<Pairing.Pair> pairs,
            Figures figures) {
        var keys = new LinkedHashSet<String>();
        Stream.concat(partsOf(recent), partsOf(old)).forEach(part -> keys.add(part.key()));
        List<Line> parts = keys.stream()
                .map(key -> {
                    Part oldPart = find(old, key);
                    Part recentPart = find(recent, key);
                    Part named = requireNonNull(recentPart == null ? oldPart : recentPart);
                    return of(named.title(), before, oldPart, after, recentPart, pairs, figures);
                })
                .toList();
        Movers movers = old == null || recent == null || !parts.isEmpty()
                ? Movers.NOBODY
                : Movers.of(pairs, old, recent, figures);
        return new Line(label, half(before, old, figures), half(after, recent, figures), parts, movers, figures);
    }

    private static Stream<Part> partsOf(@Nullable Part part) {
        return part == null ? Stream.empty() : part.parts().stream();
    }

    private static @Nullable Part find(@Nullable Part holder, String key) {
        return partsOf(holder).filter(part -> part.key().equals(key)).findAny().orElse(null);
    }

    private static Half half(Side side, @Nullable Part part, Figures figures) {
        return new Half(part == null ? Statistics.NOBODY : side.marks().statistics(part), figures);
    }

    String change() {
        return isComparable() ? shift().text(figures) : NONE;
    }

    String successChange() {
        if (!isComparable()) {
            return NONE;
        }
        long change = Figures.rounded(after.statistics.successPercent())
                - Figures.rounded(before.statistics.successPercent());
        return change == 0 ? "=" : figures.signedPercent(change);
    }

    /** A class of the page's style sheet. */
    String trend() {
        int direction = isComparable() ? shift().direction() : 0;
        return direction == 0 ? "same" : direction > 0 ? "up" : "down";
    }

    private boolean isComparable() {
        return !before.statistics.isEmpty() && !after.statistics.isEmpty();
    }

    private Shift shift() {
        return new Shift(
                before.statistics.mean(), before.statistics.max(), after.statistics.mean(), after.statistics.max());
    }
}
