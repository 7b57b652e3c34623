package checks.graphique;

import static checks.graphique.MastermindGraphique.NBCASES;
import static checks.graphique.MastermindGraphique.NBCOUL;
import static checks.graphique.MastermindGraphique.NBESSAIS;

import checks.pegs.Game;
import checks.pegs.Referee;
import checks.pegs.Twins;
import grader.api.Check;
import grader.api.Trial;
import grader.kit.CallCount;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** The whole game. */
class GameChecks {
    /** A game that reads the keys by itself must also follow each of them. */
    @Check(question = "jouer", points = 1.25)
    @Test
    void marksEachTryOnItsRow(Random random, MastermindGraphique student, Trial trial) {
        var reads = new CallCount(trial, MastermindGraphique.class, "getCombinaison");
        Round.play(Game.of("01234", "55555 12340 01235 10234", NBCOUL, NBESSAIS), student, trial)
                .verifyRows();
        for (int misses : new int[] {NBESSAIS, NBESSAIS - 1}) {
            trial.restart(0);
            Round.play(game(misses, random), student, trial).verifyRows();
        }
        if (reads.get() == 0) {
            trial.restart(0);
            Round.play("", game(2, random), Keys::hesitating, student, trial).verifyEachKey();
        }
    }

    /** A win at the first try comes first, so that a fault in the later games is known to be about their length. */
    @Check(question = "jouer", points = 1)
    @Test
    void endsOnAWinOrAfterTenTries(Random random, MastermindGraphique student, Trial trial) {
        for (int misses : new int[] {0, NBESSAIS, NBESSAIS - 1, 2}) {
            trial.restart(0);
            Round.play(game(misses, random), student, trial).verifyEnd();
        }
    }

    /**
     * A loss follows a win and a win a loss, and the same guesses come back against another secret. What a first game
     * already gets wrong is left out: other checks hold it against the program.
     */
    @Check(question = "jouer", points = 0.25)
    @Test
    void playsASecondGame(Random random, MastermindGraphique student, Trial trial) {
        Game lost = game(NBESSAIS, random);
        boolean canLose = Round.play(lost, student, trial).isLost();
        trial.restart(0);
        String misses = "01234 55555 00123 33214 01230";
        Round first = Round.play(Game.of("01245", misses, NBCOUL, NBESSAIS), student, trial);
        first.verifyEnd();
        Round.play(heading(2, trial), canLose ? lost : game(2, random), Keys::new, student, trial)
                .verifyEnd();
        Round third =
                Round.play(heading(3, trial), Game.of("53310", misses, NBCOUL, NBESSAIS), Keys::new, student, trial);
        third.verifyEnd();
        if (first.hasRightRows()) {
            third.verifyRows();
        }
    }

    @Check(question = "jouer", points = 0.5)
    @Test
    void keepsTheSecret(MastermindGraphique student, Trial trial) {
        for (List<Game> twins : List.of(Twins.lostOverTenTries(NBCOUL), Twins.ONE_PEG_AWAY, Twins.ALL_MISPLACED)) {
            Referee.verifySecrecy(
                    trial, twins, game -> Round.play(game, student, trial).drawnBeforeEachTryEnds());
        }
    }

    private static Game game(int misses, Random random) {
        return Game.random(NBCASES, NBCOUL, NBESSAIS, misses, random);
    }

    private static String heading(int number, Trial trial) {
        return trial.text("game.second", number) + "\n";
    }
}
