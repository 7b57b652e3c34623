package grader.cli.compare;

import grader.cli.marks.Part;
import grader.cli.marks.Statistics;
import grader.cli.marks.Status;
import grader.cli.marks.Student;
import grader.cli.publish.Figures;
import grader.cli.publish.Histogram;
import grader.cli.results.Results;
import grader.text.Messages;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * What changed between two sides, as the terminal and the page tell it.
 *
 * @param ofClasses false for two single students, who have no success rate and no distribution
 * @param named whether the sides are other people, who go by their names, rather than the same ones before and after
 * @param cautions why the figures may mislead
 * @param scope which students the figures are about, unless that is everybody; else empty
 */
record Comparison(
        Column before,
        Column after,
        boolean ofClasses,
        boolean named,
        List<String> cautions,
        String scope,
        Line total,
        List<Movement> movements) {
    private static final int NAMED = 8;

    /**
     * @param heading a name, or "Before" or "After"
     * @param who how many have a mark, or one student's standing
     */
    record Column(String heading, String label, String who, Histogram histogram) {}

    static Comparison of(Side before, Side after, Messages messages) {
        boolean ofClasses = !before.isOneWork() || !after.isOneWork();
        boolean named = !before.name().isEmpty()
                && !after.name().isEmpty()
                && !before.name().equals(after.name());
        var pairing = new Pairing(before.marks().students(), after.marks().students());
        List<Pairing.Pair> common =
                pairing.pairs().stream().filter(Pairing.Pair::hasBothMarks).toList();
        Side commonBefore =
                before.only(common.stream().map(Pairing.Pair::before).toList());
        Side commonAfter = after.only(common.stream().map(Pairing.Pair::after).toList());
        boolean resit = ofClasses && !named && !common.isEmpty() && isResit(before, after, pairing);
        Side old = resit ? commonBefore : before;
        Side recent = resit ? commonAfter : after;
        String scope = resit ? messages.get("scope.resit", common.size()) : "";
        if (!resit
                && ofClasses
                && !common.isEmpty()
                && common.size() < Math.max(marks(before).count(), marks(after).count())) {
            scope = messages.get(
                    "scope.common", common.size(), mean(commonBefore, messages), mean(commonAfter, messages));
        }
        boolean followsStudents = ofClasses && !(named && pairing.pairs().isEmpty());
        List<Movement> movements = followsStudents
                ? Movement.all(before, after, resit ? pairing.withoutBystanders() : pairing, messages)
                : List.of();
        var figures = new Figures(messages.language());
        double scale = Math.max(Histogram.tallestShare(marks(old)), Histogram.tallestShare(marks(recent)));
        return new Comparison(
                column(old, named ? "" : "before", scale, messages),
                column(recent, named ? "" : "after", scale, messages),
                ofClasses,
                named,
                cautions(before, after, messages),
                scope,
                Line.total(messages.get("total"), old, recent, ofClasses ? pairing.pairs() : List.of(), figures),
                movements);
    }

    /** For the page's tables, inside which {@code before} and {@code after} are a line's. */
    String left() {
        return before.heading();
    }

    String right() {
        return after.heading();
    }

    /** Whether far fewer handed in on one side, and they are mostly students of the other. Two years are no resit. */
    private static boolean isResit(Side before, Side after, Pairing pairing) {
        int fewer = Math.min(before.handedIn().size(), after.handedIn().size());
        int more = Math.max(before.handedIn().size(), after.handedIn().size());
        Function<Pairing.Pair, Student> amongFewer =
                fewer == after.handedIn().size() ? Pairing.Pair::after : Pairing.Pair::before;
        long known = pairing.pairs().stream()
                .map(amongFewer)
                .filter(student -> student.submission() != null)
                .count();
        return 4 * fewer <= 3 * more && 2 * known >= fewer;
    }

    private static Statistics marks(Side side) {
        return side.marks().statistics(side.marks().total());
    }

    private static String mean(Side side, Messages messages) {
        return new Figures(messages.language())
                .fraction(marks(side).mean(), marks(side).max());
    }

    /** @param time the key of "Before" or "After"; empty for a side that goes by its name */
    private static Column column(Side side, String time, double scale, Messages messages) {
        String label = side.name().isEmpty() ? side.run() : messages.get("in", side.name(), side.run());
        return new Column(
                time.isEmpty() ? side.name() : messages.get(time),
                time.isEmpty() ? side.run() : label,
                who(side, messages),
                Histogram.of(marks(side), scale, new Figures(messages.language())));
    }

    private static String who(Side side, Messages messages) {
        List<Student> students = side.marks().students();
        if (side.isOneWork()) {
            return students.getFirst().status().label(messages.language());
        }
        int flagged = side.marks().with(Status.FLAGGED).size();
        return messages.get(
                flagged == 0 ? "marked" : "marked.flagged", marks(side).count(), students.size(), flagged);
    }

    private static List<String> cautions(Side before, Side after, Messages messages) {
        Results old = before.results();
        Results recent = after.results();
        var cautions = new ArrayList<String>();
        if (old.seedValue() != recent.seedValue()) {
            cautions.add(messages.get("caution.seed", old.seed(), recent.seed()));
        }
        if (!old.checksVersion().equals(recent.checksVersion())) {
            cautions.add(messages.get("caution.checks"));
        }
        List<String> parts = differences(before.marks().total(), after.marks().total());
        if (!parts.isEmpty()) {
            String some = String.join(", ", parts.subList(0, Math.min(NAMED, parts.size())));
            cautions.add(messages.get("caution.rubric", some + (parts.size() > NAMED ? ", ..." : "")));
        }
        if (old.shard() != null || recent.shard() != null) {
            cautions.add(messages.get("caution.shard"));
        }
        return cautions;
    }

    /** The questions whose points differ, and what only one side has. */
    private static List<String> differences(Part old, Part recent) {
        Map<String, Part> olds = byKey(old);
        Map<String, Part> recents = byKey(recent);
        Set<String> keys = new TreeSet<>(olds.keySet());
        keys.addAll(recents.keySet());
        var different = new ArrayList<String>();
        for (String key : keys) {
            Part one = olds.get(key);
            Part other = recents.get(key);
            if (one == null || other == null || one.isQuestion() && !one.max().equals(other.max())) {
                different.add(key);
            } else {
                different.addAll(differences(one, other));
            }
        }
        return different;
    }

    private static Map<String, Part> byKey(Part holder) {
        return holder.parts().stream().collect(Collectors.toMap(Part::key, part -> part, (first, again) -> first));
    }
}
