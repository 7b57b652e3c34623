package checks.moutons;

import static checks.moutons.Moutons.HERBE;
import static checks.moutons.Moutons.MOUTON;
import static checks.moutons.Moutons.NB_MOUTONS;
import static checks.moutons.Moutons.VIDE;

import grader.api.Check;
import grader.api.Trial;
import grader.kit.Grids;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** The whole tournament, watched turn by turn. */
class TournamentChecks {
    private static final int[][] ALL_STARVE = Fields.of("M... .... .... ...M");
    private static final int[][] ONE_STARVES = Fields.of("MH... HH... ..... ..... ....M");
    private static final int[][] BOTH_LIVE = Fields.of("MHH HHH HHM");

    /** More sheep than a game starts with, and those that outlive the first turn are in the last rows. */
    private static final int[][] LARGE = Grids.of(20, 20, (i, j) -> {
        int toASurvivor = 19 - i + Math.min(Math.abs(j - 11), 19 - j);
        return toASurvivor == 0 || (i % 3 == 0 && j % 3 == 0 && i < 6) ? MOUTON : toASurvivor == 1 ? HERBE : VIDE;
    });

    @Check(question = "tournoi", points = 0.25)
    @Test
    void playsForAsLongAsItTakes(Moutons student, Trial trial) {
        new Tournament(BOTH_LIVE, false, trial).idling(201).play(student);
    }

    @Check(question = "tournoi", points = 0.75)
    @Test
    void playsWhileTwoSheepAreLeft(Random random, Moutons student, Trial trial) {
        for (int[][] field : List.of(ONE_STARVES, Fields.random(5, NB_MOUTONS, random, HERBE), LARGE)) {
            trial.restart(0);
            new Tournament(field, false, trial).play(student);
        }
    }

    @Check(question = "tournoi", points = 1)
    @Test
    void stopsWithOneSheepOrNone(Moutons student, Trial trial) {
        for (int[][] field : List.of(ALL_STARVE, Fields.of("MH HH"), Fields.of("HH HH"))) {
            trial.restart(0);
            new Tournament(field, false, trial).stoppingAtNone().play(student);
        }
    }

    /** In the last, turns go by with no sheep lost, and many leave the field as the one before did. */
    @Check(question = "tournoi", points = 1)
    @Test
    void showsTheFieldAfterEachTurn(Moutons student, Trial trial) {
        for (int[][] field : List.of(ONE_STARVES, ALL_STARVE, BOTH_LIVE)) {
            trial.restart(0);
            new Tournament(field, true, trial)
                    .idling(field == BOTH_LIVE ? 51 : 0)
                    .play(student);
        }
    }
}
