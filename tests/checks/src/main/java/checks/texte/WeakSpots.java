package checks.texte;

import checks.pegs.Game;
import checks.pegs.Match;
import checks.pegs.Miscount;
import checks.pegs.Pegs;
import grader.api.Mistake;
import grader.api.Trial;
import java.util.List;
import java.util.Random;

/** Where a method goes wrong, whatever its code. These are tried after the known mistakes, which say more. */
final class WeakSpots {
    private WeakSpots() {}

    @Mistake(id = "draw-depends-on-the-array", question = "genereCombinaison", checks = "drawsEveryColourEvenly")
    static boolean looksAtTheOldPegs(MastermindTexte student, Trial trial) {
        return CombinationChecks.draws(5, 4, student, trial).dependOnTheArray();
    }

    @Mistake(id = "end-of-the-row-missed", question = "bienPlaces")
    static boolean comparesTheFirstPegsOnly(MastermindTexte student) {
        return student.bienPlaces(Pegs.of("01111111"), Pegs.of("02222222")) == 1
                && student.bienPlaces(Pegs.of("10111111"), Pegs.of("20222222")) == 1
                && student.bienPlaces(Pegs.of("11111110"), Pegs.of("22222220")) == 0;
    }

    @Mistake(id = "stops-at-a-difference", question = "bienPlaces")
    static boolean countsACommonStart(MastermindTexte student) {
        return student.bienPlaces(Pegs.of("01230"), Pegs.of("01330")) == 2
                && student.bienPlaces(Pegs.of("01230"), Pegs.of("11230")) == 0;
    }

    @Mistake(id = "one-colour-missed", question = "malPlaces", checks = "pairsAtAnyDifficulty")
    static boolean neverPairsAColour(MastermindTexte student, Trial trial) {
        return Miscount.missesAColour(MastermindTexte.NBCASES, 10, student::malPlaces, trial);
    }

    @Mistake(
            id = "repeated-guess-is-free",
            question = "jouer",
            checks = {"endsOnAWinOrAfterTheLastTry", "givesBothCountsAfterEachMiss", "playsASecondGame"})
    static boolean chargesNoTryForARepeat(MastermindTexte student, Trial trial) {
        return Game.lostWithoutAndWithARepeat(5, 4, 10).stream()
                .map(game -> {
                    trial.restart(0);
                    return GameChecks.match(game, trial)
                            .play(() -> GameChecks.play(game, student))
                            .guessesRead();
                })
                .toList()
                .equals(List.of(10, 11));
    }

    /** The check failed, so the same kinds of game go wrong with other settings. */
    @Mistake(id = "usual-settings-only", question = "jouer", checks = "endsOnAWinOrAfterTheLastTry")
    static boolean playsTheUsualGameOnly(MastermindTexte student, Trial trial) {
        var random = new Random(0);
        for (int misses : new int[] {0, 2, 9, 10}) {
            trial.restart(0);
            GameChecks.playToTheEnd(GameChecks.match(Game.random(5, 4, 10, misses, random), trial), student);
        }
        return true;
    }

    /** The check failed on these games, each of which is right on its own. */
    @Mistake(id = "state-between-games", question = "jouer", checks = "playsASecondGame")
    static boolean playsAFirstGameOnly(MastermindTexte student, Trial trial) {
        return GameChecks.SERIES.stream().allMatch(game -> {
            trial.restart(0);
            Match match = GameChecks.match(game, trial);
            GameChecks.playToTheEnd(match, student);
            return new Counts(game, match).areShown();
        });
    }
}
