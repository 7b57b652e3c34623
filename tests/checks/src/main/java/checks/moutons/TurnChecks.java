package checks.moutons;

import static checks.moutons.Moutons.HERBE;
import static checks.moutons.Moutons.MOUTON;
import static checks.moutons.Moutons.NB_MOUTONS;
import static checks.moutons.Moutons.VIDE;
import static java.util.stream.Collectors.joining;

import grader.api.Check;
import grader.api.Trial;
import grader.kit.Fairness;
import grader.kit.Grids;
import grader.kit.Tally;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** One turn. A field is played so often that a move of each kind is missed about once in a million. */
class TurnChecks {
    /** For what comes once in four turns. */
    private static final int REPLAYS = 48;

    /** In the corners, on the edges and at the centre, too far apart to meet. No move starves one. */
    private static final int[][] NINE_SHEEP = Fields.of("MHHMHHM HHHHHHH HHHHHHH MH.MHHM HHH.HHH HHHHHHH MHHMHHM");

    @Check(question = "evolue", points = 1)
    @Test
    void movesASheepOneCellAndFeedsIt(Moutons student, Trial trial) {
        var turns = new Turns("turn.grass", student, trial);
        for (int cell = 0; cell < 9; cell++) {
            turns.replay(Grids.with(Grids.filled(3, 3, HERBE), cell / 3, cell % 3, MOUTON), REPLAYS / 2);
        }
        turns.replay(Fields.of(".H. HMH .H."), REPLAYS);
    }

    @Check(question = "evolue", points = 1)
    @Test
    void starvesASheepWithNoGrassBeside(Moutons student, Trial trial) {
        var turns = new Turns("turn.hunger", student, trial);
        for (String field : List.of(
                "M. ..",
                "M. .H",
                "... .M. ...",
                "H.H .M. H.H",
                ".H. .M. ...",
                ".M. ... ...",
                "... ... .M.",
                ".M. H.H ...",
                "... H.H .M.",
                "...H .M.H ...H HHHH",
                "..H.. ..... H.M.H ..... ..H..",
                "HH.HH H...H ..M.. H...H HH.HH")) {
            turns.replay(Fields.of(field), REPLAYS);
        }
        turns.await(Fields.of(".H. .M. ..."), 2, after -> Fields.sheep(after) == 0, "turn.neverHungry");
    }

    @Check(question = "evolue", points = 1)
    @Test
    void leavesOneSheepAfterAFight(Moutons student, Trial trial) {
        var turns = new Turns("turn.fight", student, trial);
        for (String field : List.of(
                "MH HM", "MM HH", "MH MH", "HHH MMH HHH", "MHH HMH HHH", "M.H .MH HHH", "HHHH HMMH HMMH HHHH")) {
            turns.replay(Fields.of(field), REPLAYS);
        }
        // All three reach the centre once in 27 turns, and the winner then has grass beside it.
        turns.replay(Fields.of("HMH MHM HHH"), 8 * REPLAYS);
        turns.await(Fields.of("MH HM"), 3, after -> Fields.sheep(after) < 2, "turn.neverMeet");
        // Whether they fight or swap places, no grass is eaten when each goes for the other.
        turns.await(Fields.of("MM HH"), 6, after -> Grids.count(after, HERBE) == 2, "turn.neverTowards");
    }

    /** No field has more sheep than a game starts with: a program may have room for those only. */
    @Check(question = "evolue", points = 2)
    @Test
    void movesEachSheepOfAFlockOnce(Random random, Moutons student, Trial trial) {
        var turns = new Turns("turn.flock", student, trial);
        for (String field : List.of("MM MM", "MM ..", "M.M HHH M.M", "M.. ... HHM")) {
            turns.replay(Fields.of(field), REPLAYS / 2);
        }
        turns.replay(Fields.of("MHHM HHHH HHHH MHHM"), 8);
        turns.play(Fields.of("H. .H"));
        for (int i = 0; i < 40; i++) {
            turns.play(Fields.random(3 + i / 16, 2 + i % 4, random, HERBE, HERBE, VIDE));
        }
        int[][] field = Fields.random(10, NB_MOUTONS, random, HERBE);
        for (int turn = 0; turn < 8; turn++) {
            field = turns.play(field);
        }
        turns.replay(Grids.of(20, 20, (i, j) -> i % 6 == 1 && j % 9 == 1 ? MOUTON : HERBE), 2);
    }

    @Check(question = "evolue", points = 1)
    @Test
    void picksDirectionsAtRandom(Moutons student, Trial trial) {
        var turns = new Turns("turn.flock", student, trial);
        var fairness = new Fairness(trial);
        List<Consumer<int[][]>> counters = IntStream.range(0, NINE_SHEEP.length * NINE_SHEEP.length)
                .filter(cell -> Fields.at(NINE_SHEEP, cell) == MOUTON)
                .mapToObj(cell -> counter(cell, fairness, trial))
                .toList();
        turns.play(NINE_SHEEP);
        fairness.sample(() -> {
            int[][] after = Turns.after(NINE_SHEEP, student);
            counters.forEach(counter -> counter.accept(after));
        });
        int[][] two = Fields.of("HHHHH HMHHH HHHHH HHHMH HHHHH");
        turns.await(two, 2, after -> direction(after, 6) != direction(after, 18), "turn.alwaysTogether");
        turns.await(two, 4, after -> direction(after, 6) == direction(after, 18), "turn.neverTogether");
        int[][] lone = Fields.of("HHH HMH HHH");
        trial.given(() -> Fields.draw(lone));
        fairness.differsBetweenRuns(() -> IntStream.range(0, 12)
                .mapToObj(turn -> Fields.DIRECTIONS.get(direction(turns.play(lone), 4)))
                .collect(joining(" ")));
    }

    /** Counts where one of the nine sheep went. */
    private static Consumer<int[][]> counter(int start, Fairness fairness, Trial trial) {
        int size = NINE_SHEEP.length;
        int[] open = IntStream.range(0, 4)
                .filter(way -> Fields.beside(start, way, size) >= 0)
                .toArray();
        int[] sides =
                Arrays.stream(open).map(way -> Fields.beside(start, way, size)).toArray();
        Tally moves = fairness.even(open.length, () -> trial.text("direction.of", start / size, start % size))
                .naming(way -> Fields.DIRECTIONS.get(open[way]));
        return after -> {
            for (int way = 0; way < sides.length; way++) {
                if (Fields.at(after, sides[way]) == MOUTON) {
                    moves.count(way);
                    return;
                }
            }
            throw trial.wrong("turn.flock").showing(Fields.draw(after));
        };
    }

    /** Where the only sheep beside that cell is, or -1. */
    private static int direction(int[][] field, int cell) {
        for (int direction = 0; direction < 4; direction++) {
            int side = Fields.beside(cell, direction, field.length);
            if (side >= 0 && Fields.at(field, side) == MOUTON) {
                return direction;
            }
        }
        return -1;
    }
}
