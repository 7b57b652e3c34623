package checks.moutons;

import static checks.moutons.Moutons.HERBE;
import static checks.moutons.Moutons.MOUTON;
import static checks.moutons.Moutons.NB_MOUTONS;
import static checks.moutons.Moutons.VIDE;

import grader.api.Check;
import grader.api.Trial;
import grader.kit.Grids;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** One turn. A field is played so often that a move of each kind is missed about once in a million. */
class TurnChecks {
    /** For what comes once in four turns. */
    private static final int REPLAYS = 48;

    /** Eighty sheep, as close as they can be with no two able to meet. One cell in three around them is bare. */
    private static final int[][] LARGE_FLOCK =
            Grids.of(20, 20, (i, j) -> (i + 2 * j) % 5 == 0 ? MOUTON : (i * i + j) % 3 == 0 ? VIDE : HERBE);

    /** Where the numbers of two far cells, glued together or counted by tens, are the same. */
    private static final int[][] NAMESAKES =
            Grids.of(12, 12, (i, j) -> (i == 0 && j == 11) || (j == 1 && (i == 2 || i == 11)) ? MOUTON : HERBE);

    @Check(question = "evolue", points = 1)
    @Test
    void movesASheepOneCellAndFeedsIt(Moutons student, Trial trial) {
        var turns = new Turns("turn.grass", student, trial);
        for (int cell = 0; cell < 9; cell++) {
            turns.replay(Grids.with(Grids.filled(3, 3, HERBE), cell / 3, cell % 3, MOUTON), REPLAYS);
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
        turns.replayUntil(Fields.of("HMH MHM HHH"), 8 * REPLAYS, after -> Grids.count(after, HERBE) == 5);
        turns.await(Fields.of("MH HM"), 3, after -> Fields.sheep(after) < 2, "turn.neverMeet");
        // Whether they fight or swap places, no grass is eaten when each goes for the other.
        turns.await(Fields.of("MM HH"), 6, after -> Grids.count(after, HERBE) == 2, "turn.neverTowards");
    }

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
        turns.play(LARGE_FLOCK);
        turns.replayUntil(NAMESAKES, REPLAYS, moved -> moved[1][11] == MOUTON);
        // Nearly anything can become of a field full of sheep, but there must be room for them all.
        int[][] full = Grids.filled(11, 11, MOUTON);
        trial.given(() -> Fields.draw(full));
        int[][] after = Turns.after(full, student);
        if (Fields.sheep(after) + Grids.count(after, VIDE) != 11 * 11 || Arrays.deepEquals(after, full)) {
            throw trial.wrong("turn.flock").showing(Fields.draw(after));
        }
        turns.play(Fields.of("MHH HHH HHM"));
    }
}
