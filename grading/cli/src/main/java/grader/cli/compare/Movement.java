package grader.cli.compare;

import grader.cli.marks.Part;
import grader.cli.marks.Student;
import grader.cli.publish.Figures;
import grader.text.Messages;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** The students whose mark went the same way. */
record Movement(String kind, String heading, List<Move> moves) {
    /** @param exercises those whose points changed, each with its change */
    record Move(String name, String before, String after, String change, String exercises) {}

    /** Up and down with the largest change first, then those who cannot be compared; none is empty. */
    static List<Movement> all(Side before, Side after, Pairing pairing, Messages messages) {
        return new Finder(before.marks().total(), after.marks().total(), messages, new Figures(messages.language()))
                .all(pairing);
    }

    /** Whether it is worth naming everybody at first sight. */
    boolean isNews() {
        return !kind.equals("same");
    }

    private record Change(Pairing.Pair pair, Optional<Shift> total) {
        boolean goes(int direction) {
            return total.isPresent() && total.get().direction() == direction;
        }

        double size() {
            return Math.abs(total.map(Shift::percent).orElse(0.0));
        }
    }

    private record Finder(Part oldTotal, Part total, Messages messages, Figures figures) {
        List<Movement> all(Pairing pairing) {
            List<Change> changes = pairing.pairs().stream()
                    .map(pair -> new Change(pair, pair.shift(oldTotal, total)))
                    .sorted(Comparator.comparingDouble(change -> -change.size()))
                    .toList();
            List<Move> added = pairing.added().stream()
                    .map(student -> new Move(student.name(), "", mark(student), "", ""))
                    .toList();
            List<Move> missing = pairing.missing().stream()
                    .map(student -> new Move(student.name(), mark(student), "", "", ""))
                    .toList();
            var all = new ArrayList<>(List.of(
                    movement("down", moves(changes, change -> change.goes(-1))),
                    movement("up", moves(changes, change -> change.goes(1))),
                    movement("unmarked", moves(changes, change -> change.total().isEmpty())),
                    movement("missing", missing),
                    movement("added", added),
                    movement("same", moves(changes, change -> change.goes(0)))));
            all.removeIf(movement -> movement.moves().isEmpty());
            return all;
        }

        private Movement movement(String kind, List<Move> moves) {
            return new Movement(kind, messages.get("moves." + kind, moves.size()), moves);
        }

        private List<Move> moves(List<Change> changes, Predicate<Change> kept) {
            return changes.stream()
                    .filter(kept)
                    .map(change -> new Move(
                            change.pair().after().name(),
                            mark(change.pair().before()),
                            mark(change.pair().after()),
                            change.total().map(shift -> shift.text(figures)).orElse(""),
                            exercises(change.pair())))
                    .toList();
        }

        private String exercises(Pairing.Pair pair) {
            var changed = new ArrayList<String>();
            for (Part part : total.parts()) {
                for (Part old : oldTotal.parts()) {
                    if (old.key().equals(part.key())) {
                        pair.shift(old, part)
                                .filter(shift -> shift.direction() != 0)
                                .ifPresent(shift -> changed.add(part.key() + ' ' + shift.text(figures)));
                    }
                }
            }
            return String.join(", ", changed);
        }

        private String mark(Student student) {
            return student.mark()
                    .map(figures::of)
                    .orElseGet(() -> student.status().label(messages.language()));
        }
    }
}
