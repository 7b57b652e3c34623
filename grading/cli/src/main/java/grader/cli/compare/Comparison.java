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
import java.util.stream.Collectors;

/**
 * What changed between two sides, as the terminal and the page tell it.
 *
 * @param ofClasses false for two single students, who have no success rate and no distribution
 * @param cautions why the figures may mislead
 */
record Comparison(
        Summary before, Summary after, boolean ofClasses, List<String> cautions, Line total, List<Movement> movements) {
    private static final int NAMED = 8;

    /** @param who how many have a mark, or the one student's name and standing */
    record Summary(String label, String who, Histogram histogram) {}

    static Comparison of(Side before, Side after, Messages messages) {
        var figures = new Figures(messages.language());
        Line total = Line.total(messages.get("total"), before, after, figures);
        Statistics old = total.before().statistics();
        Statistics recent = total.after().statistics();
        double scale = Math.max(Histogram.tallestShare(old), Histogram.tallestShare(recent));
        boolean ofClasses =
                before.marks().students().size() > 1 || after.marks().students().size() > 1;
        return new Comparison(
                new Summary(before.label(), who(before, old, messages), Histogram.of(old, scale, figures)),
                new Summary(after.label(), who(after, recent, messages), Histogram.of(recent, scale, figures)),
                ofClasses,
                cautions(before, after, messages),
                total,
                ofClasses ? movements(before, after, messages) : List.of());
    }

    /** Two groups of one run have nobody in common, which is no news. */
    private static List<Movement> movements(Side before, Side after, Messages messages) {
        boolean oneRun = before.results().equals(after.results());
        return oneRun && !before.marks().equals(after.marks()) ? List.of() : Movement.all(before, after, messages);
    }

    private static String who(Side side, Statistics marks, Messages messages) {
        List<Student> students = side.marks().students();
        if (students.size() > 1) {
            int flagged = side.marks().with(Status.FLAGGED).size();
            return messages.get(flagged == 0 ? "marked" : "marked.flagged", marks.count(), students.size(), flagged);
        }
        Student only = students.get(0);
        String status = only.status().label(messages.language());
        return only.name().equals(side.label()) ? status : only.name() + ", " + status;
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
