package checks.moutons;

import static checks.moutons.Moutons.HERBE;
import static checks.moutons.Moutons.MOUTON;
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
import java.util.function.BiFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** One turn. A field is played many times, so that each sheep goes each way. */
class TurnChecks {
    private static final int REPLAYS = 30;

    @Check(question = "evolue", points = 1)
    @Test
    void movesASheepOneCellAndFeedsIt(Moutons student, Trial trial) {
        for (int cell = 0; cell < 9; cell++) {
            int[][] field = Grids.with(Grids.filled(3, 3, HERBE), cell / 3, cell % 3, MOUTON);
            replay(field, REPLAYS / 2, "turn.grass", student, trial);
        }
        replay(Fields.of(".H. HMH .H."), REPLAYS, "turn.grass", student, trial);
    }

    @Check(question = "evolue", points = 1)
    @Test
    void starvesASheepWithNoGrassBeside(Random random, Moutons student, Trial trial) {
        for (String field : List.of(
                "M. ..",
                "M. .H",
                "... .M. ...",
                "H.H .M. H.H",
                ".H. .M. ...",
                "...H .M.H ...H HHHH",
                "..H.. ..... H.M.H ..... ..H..",
                "HH.HH H...H ..M.. H...H HH.HH")) {
            replay(Fields.of(field), REPLAYS, "turn.hunger", student, trial);
        }
        for (int i = 0; i < REPLAYS; i++) {
            play(Fields.random(4, 1, random, HERBE, VIDE, VIDE, VIDE), "turn.hunger", student, trial);
        }
    }

    @Check(question = "evolue", points = 1)
    @Test
    void leavesOneSheepAfterAFight(Moutons student, Trial trial) {
        for (String field : List.of(
                "MH HM", "MM HH", "MH MH", "HHH MMH HHH", "MHH HMH HHH", "M.H .MH HHH", "HMH MHM HMH", "MMH MMH HHH")) {
            replay(Fields.of(field), REPLAYS, "turn.fight", student, trial);
        }
        var fairness = new Fairness(trial);

        Tally fights = fairness.complete(2, () -> trial.text("fight")).naming(left -> trial.text("fight." + left));
        int[][] cornered = Fields.of("MH HM");
        fairness.sample(() -> fights.count(Fields.sheep(play(cornered, "turn.fight", student, trial)) / 2));
    }

    @Check(question = "evolue", points = 2)
    @Test
    void movesEachSheepOfAFlockOnce(Random random, Moutons student, Trial trial) {
        replay(Fields.of("MHHM HHHH HHHH MHHM"), REPLAYS / 2, "turn.flock", student, trial);
        replay(Fields.of("MM MM"), REPLAYS / 2, "turn.flock", student, trial);
        play(Fields.of("H. .H"), "turn.flock", student, trial);
        for (int i = 0; i < 2 * REPLAYS; i++) {
            int size = 3 + i / 20;
            play(Fields.random(size, 2 + i % 4, random, HERBE, HERBE, VIDE), "turn.flock", student, trial);
        }
        int[][] field = Fields.random(10, Moutons.NB_MOUTONS, random, HERBE);
        for (int turn = 0; turn < 8; turn++) {
            field = play(field, "turn.flock", student, trial);
        }
        int[][] large = Grids.of(20, 20, (i, j) -> i % 6 == 1 && j % 6 == 1 ? MOUTON : HERBE);
        replay(large, 2, "turn.flock", student, trial);
    }

    /** Every move leaves the sheep alive, so that it can be seen. */
    @Check(question = "evolue", points = 1)
    @Test
    void picksDirectionsAtRandom(Moutons student, Trial trial) {
        var fairness = new Fairness(trial);
        for (String field : List.of("HHH .MH H.H", "HMH HHH HHH")) {
            sampleMoves(Fields.of(field), fairness::even, fairness, student, trial);
        }
        for (int cell = 0; cell < 9; cell++) {
            int[][] field = Grids.with(Grids.filled(3, 3, HERBE), cell / 3, cell % 3, MOUTON);
            sampleMoves(field, fairness::complete, fairness, student, trial);
        }
        int[][] twoSheep = Fields.of("HHHHH HMHHH HHHHH HHHMH HHHHH");
        Tally together =
                fairness.complete(2, () -> trial.text("together")).naming(same -> trial.text("together." + same));
        fairness.sample(() -> {
            int[][] after = play(twoSheep, "turn.flock", student, trial);
            together.count(direction(after, 6) == direction(after, 18) ? 1 : 0);
        });
        int[][] lone = Fields.of("HHH HMH HHH");
        fairness.differsBetweenRuns(() -> IntStream.range(0, REPLAYS)
                .mapToObj(turn -> Fields.DIRECTIONS.get(direction(play(lone, "turn.grass", student, trial), 4)))
                .collect(joining(" ")));
    }

    static int[][] after(int[][] before, Moutons student) {
        int[][] field = Grids.copy(before);
        student.evolue(field, field.length);
        return field;
    }

    private static void sampleMoves(
            int[][] field,
            BiFunction<Integer, Supplier<String>, Tally> kind,
            Fairness fairness,
            Moutons student,
            Trial trial) {
        int start = IntStream.range(0, 9)
                .filter(cell -> Fields.at(field, cell) == MOUTON)
                .sum();
        List<Integer> open = IntStream.range(0, 4)
                .filter(way -> Fields.beside(start, way, 3) >= 0)
                .boxed()
                .toList();
        Tally moves = kind.apply(open.size(), () -> trial.text("direction"))
                .naming(way -> Fields.DIRECTIONS.get(open.get(way)));
        // The same few fields come back all the time, and need judging only once.
        var judged = new int[open.size()][][];
        trial.given(() -> Fields.draw(field));
        fairness.sample(() -> {
            int[][] after = after(field, student);
            int way = open.indexOf(direction(after, start));
            if (way < 0 || !Arrays.deepEquals(after, judged[way])) {
                judge(field, after, "turn.flock", trial);
                judged[way] = after;
            }
            moves.count(way);
        });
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

    private static void replay(int[][] before, int times, String otherwise, Moutons student, Trial trial) {
        for (int i = 0; i < times; i++) {
            play(before, otherwise, student, trial);
        }
    }

    private static int[][] play(int[][] before, String otherwise, Moutons student, Trial trial) {
        trial.given(() -> Fields.draw(before));
        int[][] after = after(before, student);
        judge(before, after, otherwise, trial);
        return after;
    }

    private static void judge(int[][] before, int[][] after, String otherwise, Trial trial) {
        if (!Turn.isAllowed(before, after)) {
            throw trial.wrong(otherwise).showing(Fields.draw(after));
        }
    }
}
