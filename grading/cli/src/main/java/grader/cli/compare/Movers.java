package grader.cli.compare;

import grader.cli.marks.Part;
import grader.cli.publish.Figures;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Who lost and who gained points on one part: each a name with its change, the largest first. */
record Movers(List<String> down, List<String> up) {
    static final Movers NOBODY = new Movers(List.of(), List.of());

    static Movers of(List<Pairing.Pair> pairs, Part old, Part recent, Figures figures) {
        List<Map.Entry<String, Shift>> shifts = pairs.stream()
                .flatMap(pair -> pair.shift(old, recent).stream()
                        .filter(shift -> shift.direction() != 0)
                        .map(shift -> Map.entry(pair.after().name(), shift)))
                .sorted(Comparator.comparingDouble(
                        entry -> -Math.abs(entry.getValue().percent())))
                .toList();
        return new Movers(going(-1, shifts, figures), going(1, shifts, figures));
    }

    private static List<String> going(int direction, List<Map.Entry<String, Shift>> shifts, Figures figures) {
        return shifts.stream()
                .filter(entry -> entry.getValue().direction() == direction)
                .map(entry -> entry.getKey() + " (" + entry.getValue().text(figures) + ')')
                .toList();
    }

    boolean any() {
        return !down.isEmpty() || !up.isEmpty();
    }

    List<String> all() {
        return Stream.concat(down.stream(), up.stream()).toList();
    }
}
