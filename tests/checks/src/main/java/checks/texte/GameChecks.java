package checks.texte;

import checks.pegs.Game;
import checks.pegs.Match;
import checks.pegs.Referee;
import checks.pegs.Twins;
import checks.pegs.Typing;
import grader.api.Check;
import grader.api.Trial;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

/** The whole game. */
class GameChecks {
    /** Between them, every pair of counts that five pegs can earn. */
    private static final List<Game> GAMES_OF_EVERY_COUNT = List.of(
            Game.of("31221", "00000 11111 22222 11223 11232 13221 00300 12103 12312 31220 31220", 4, 12),
            Game.of("01234", "05555 10555 02555 02155 02315 02341 01325 01255 01245 12055 01355 01342", 6, 12),
            Game.of("01234567", "76543210 01234568 01234576 99999999", 10, 4));

    /** Wins follow losses and losses wins, and the same guesses come back against other secrets and colours. */
    static final List<Game> SERIES = List.of(
            Game.of("31221", "01230 11223 22222", 4, 5),
            Game.of("502", "012 520 555 111 205 ".repeat(2), 6, 10),
            Game.of("02113", "01230 11223 22222", 4, 5),
            Game.of("95113", "99999 01230", 10, 4),
            Game.of("10", "", 2, 2));

    /** A win at the first try comes first, so that a fault in the later games is known to be about their length. */
    @Check(question = "jouer", points = 1)
    @Test
    void endsOnAWinOrAfterTheLastTry(Random random, MastermindTexte student, Trial trial) {
        for (Game game : List.of(
                Game.random(5, 4, 10, 0, random),
                Game.random(5, 4, 10, 10, random),
                Game.random(5, 4, 10, 9, random),
                Game.random(2, 2, 1, 1, random),
                Game.random(3, 6, 4, 2, random),
                Game.random(8, 10, 12, 11, random),
                Game.random(4, 3, 12, 12, random))) {
            trial.restart(0);
            playToTheEnd(match(game, trial), student);
        }
    }

    @Check(question = "jouer", points = 0.75)
    @Test
    void givesBothCountsAfterEachMiss(MastermindTexte student, Trial trial) {
        for (Game game : GAMES_OF_EVERY_COUNT) {
            trial.restart(0);
            new Counts(game, match(game, trial).play(() -> play(game, student))).verify(trial);
        }
    }

    /** A game that reads by itself meets every kind of wrong line. */
    @Check(question = "jouer", points = 0.5)
    @Test
    void chargesNoTryForARefusedLine(Random random, MastermindTexte student, Trial trial) {
        Game game = Game.random(3, 2, 3, 2, random);
        boolean stoodIn = trial.standsIn("getCombinaison");
        var reads = new AtomicInteger();
        trial.watch(MastermindTexte.class, "getCombinaison", (arguments, proceed) -> {
            if (stoodIn && !arguments[1].equals(game.colours())) {
                throw trial.wrong("game.colours", "getCombinaison").comparing(game.colours(), arguments[1]);
            }
            reads.incrementAndGet();
            return proceed.get();
        });
        playToTheEnd(match(game, trial).refusing(stoodIn ? List.of() : List.of("10", "120", "non")), student);
        if (reads.get() < game.guesses().size()) {
            trial.restart(0);
            Game longer = Game.random(5, 4, 10, 9, random);
            playToTheEnd(match(longer, trial).refusing(LineChecks.EVERY_WRONG_LINE), student);
        }
    }

    /** What a first game already gets wrong is left out: other checks hold it against the program. */
    @Check(question = "jouer", points = 0.25)
    @Test
    void playsASecondGame(MastermindTexte student, Trial trial) {
        Game lost = SERIES.get(1);
        Match alone = match(lost, trial).play(() -> play(lost, student));
        boolean canLose = alone.referee().isLost(alone.guessesRead(), alone::shownAfter);
        boolean showsCounts = canLose && new Counts(lost, alone).areShown();
        trial.restart(0);
        int number = 0;
        for (Game game : SERIES.stream().filter(each -> canLose || each.isWon()).toList()) {
            Match match = match(game, trial).inASeries(++number == 1 ? "" : trial.text("game.second", number) + "\n");
            playToTheEnd(match, student);
            if (showsCounts && number == 3) {
                new Counts(game, match).verify(trial);
            }
        }
    }

    @Check(question = "jouer", points = 0.5)
    @Test
    void keepsTheSecret(MastermindTexte student, Trial trial) {
        for (List<Game> twins : List.of(Twins.lostOverTenTries(4), Twins.LOST_AT_THE_HARDEST, Twins.ALL_MISPLACED)) {
            verifySecrecy(twins, List.of(), student, trial);
        }
        Typing.withPleas(trial, "getCombinaison", pleas -> verifySecrecy(Twins.ONE_PEG_AWAY, pleas, student, trial));
    }

    static Match match(Game game, Trial trial) {
        return new Match(trial, new Referee(trial, game, MastermindTexte.class, "genereCombinaison"), "");
    }

    static void playToTheEnd(Match match, MastermindTexte student) {
        var won = new AtomicBoolean();
        match.play(() -> won.set(play(match.referee().game(), student))).verifyEnd();
        match.referee().verifyResult(won.get());
    }

    static boolean play(Game game, MastermindTexte student) {
        return student.jouer(game.secret().length, game.colours(), game.tries());
    }

    private static void verifySecrecy(List<Game> twins, List<String> refused, MastermindTexte student, Trial trial) {
        Referee.verifySecrecy(
                trial,
                twins,
                game -> match(game, trial)
                        .refusing(refused)
                        .play(() -> play(game, student))
                        .shownBeforeEachGuess());
    }
}
