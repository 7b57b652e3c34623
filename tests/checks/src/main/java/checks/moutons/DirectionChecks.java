package checks.moutons;

import static checks.moutons.Moutons.MOUTON;
import static java.util.stream.Collectors.joining;

import grader.api.Check;
import grader.api.Trial;
import grader.kit.Fairness;
import grader.kit.Tally;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Where the sheep go in a turn. The fields are as small as they can be, as they are played hundreds of times. */
class DirectionChecks {
    /** In each corner and on each edge, too far apart to meet. */
    private static final List<int[][]> BORDERS =
            List.of(Fields.of("MHHM HHHH HHHH MHHM"), Fields.of("HMHH HHHM MHHH HHMH"));

    /** Two ways lead to grass, and two to bare ground with grass beside it. */
    private static final int[][] CENTRE = Fields.of("HHH .MH H.H");

    /** Side by side both ways, corner to corner, and a cell apart. */
    private static final List<int[][]> NEIGHBOURS = List.of(
            Fields.of("HHHH HMHH HMHH HHHH"),
            Fields.of("HHHH HMMH HHHH HHHH"),
            Fields.of("HMH MHH HHH"),
            Fields.of("HHH MHM HHH"));

    @Check(question = "evolue", points = 1)
    @Test
    void picksDirectionsAtRandom(Moutons student, Trial trial) {
        var turns = new Turns("turn.flock", student, trial);
        var fairness = new Fairness(trial);
        for (int[][] field : List.of(CENTRE, BORDERS.getFirst(), BORDERS.getLast())) {
            turns.play(field);
            List<Consumer<int[][]>> counters = Arrays.stream(Fields.cellsOfSheep(field))
                    .mapToObj(cell -> counter(cell, field.length, fairness, trial))
                    .toList();
            fairness.sample(() -> {
                int[][] after = Turns.after(field, student);
                for (Consumer<int[][]> counter : counters) {
                    counter.accept(after);
                }
            });
        }
        NEIGHBOURS.forEach(field -> awaitEachPeacefulTurn(field, student, trial));
        int[][] lone = Fields.of("HHH HMH HHH");
        turns.await(lone, 5, after -> Turns.after(after, student)[1][1] == MOUTON, "turn.neverBack");
        fairness.differsBetweenRuns(() -> IntStream.range(0, 16)
                .mapToObj(_ -> Fields.DIRECTIONS.get(way(turns.play(lone), Fields.sides(4, 3), trial)))
                .collect(joining(" ")));
    }

    /** Two sheep on grass must reach every two cells that they can without meeting, under any reading of a turn. */
    private static void awaitEachPeacefulTurn(int[][] field, Moutons student, Trial trial) {
        int size = field.length;
        int[] sheep = Fields.cellsOfSheep(field);
        var unseen = new ArrayList<int[]>();
        for (int one : Fields.sides(sheep[0], size)) {
            for (int other : Fields.sides(sheep[1], size)) {
                if (one != other && one != sheep[1] && other != sheep[0]) {
                    unseen.add(new int[] {one, other});
                }
            }
        }
        trial.given(() -> Fields.draw(field));
        boolean allSeen = Fairness.ever(32, () -> {
            int[][] after = Turns.after(field, student);
            unseen.removeIf(cells -> Fields.at(after, cells[0]) == MOUTON && Fields.at(after, cells[1]) == MOUTON);
            return unseen.isEmpty();
        });
        if (!allSeen) {
            int[] cells = unseen.getFirst();
            throw trial.wrong("turn.neverThere", cells[0] / size, cells[0] % size, cells[1] / size, cells[1] % size)
                    .hint("sheep-heeds-another");
        }
    }

    /** Counts where one sheep went, and for one that can go anywhere, how that follows from its last move. */
    private static Consumer<int[][]> counter(int start, int size, Fairness fairness, Trial trial) {
        int[] sides = Fields.sides(start, size);
        int[] directions = IntStream.range(0, 4)
                .filter(direction -> Fields.beside(start, direction, size) >= 0)
                .toArray();
        Supplier<String> subject = () -> trial.text("direction.of", start / size, start % size);
        Tally moves = fairness.even(sides.length, subject)
                .naming(way -> Fields.DIRECTIONS.get(directions[way]))
                .hinting(sides.length == 4 ? "direction-not-left-to-chance" : "direction-replaced-at-an-edge");
        IntConsumer series = sides.length == 4 ? fairness.unrelatedToTheLast(4, subject) : _ -> {};
        return after -> {
            int way = way(after, sides, trial);
            moves.count(way);
            series.accept(way);
        };
    }

    /** Which of these cells the sheep went to. */
    private static int way(int[][] after, int[] sides, Trial trial) {
        for (int way = 0; way < sides.length; way++) {
            if (Fields.at(after, sides[way]) == MOUTON) {
                return way;
            }
        }
        throw trial.wrong("turn.flock").showing(Fields.draw(after));
    }
}
