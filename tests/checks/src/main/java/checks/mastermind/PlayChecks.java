package checks.mastermind;

import static checks.mastermind.Mastermind.NB_COULEURS;
import static checks.mastermind.Mastermind.NB_COUPS;
import static checks.mastermind.Mastermind.TAILLE_CODE;

import checks.pegs.Game;
import checks.pegs.Marks;
import checks.pegs.Pegs;
import checks.pegs.Referee;
import grader.api.Check;
import grader.api.Trial;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The whole game. */
class PlayChecks {
    @Check(
            question = "main",
            points = 1,
            after = {"Couleur", "Placement"})
    @ParameterizedTest
    @ValueSource(ints = {0, 4})
    void stopsOnAWin(int misses, Random random, Mastermind student, Trial trial) {
        playToTheEnd(misses, random, student, trial);
    }

    @Check(
            question = "main",
            points = 1,
            after = {"Couleur", "Placement"})
    @ParameterizedTest
    @ValueSource(ints = {0, NB_COUPS, NB_COUPS - 1})
    void allowsTwelveTries(int misses, Random random, Mastermind student, Trial trial) {
        playToTheEnd(misses, random, student, trial);
    }

    @Check(
            question = "main",
            points = 1,
            after = {"Couleur", "Placement"})
    @Test
    void showsTheMarksOfEachGuess(Mastermind student, Trial trial) {
        tellsApart("4444 0444 1444 0144 0244 1044 0124", 0, 1, student, trial);
        tellsApart("5544 5500 5520 5523 5501 5522", 1, 1, student, trial);
        tellsApart("5544 5522", 2, NB_COUPS - 3, student, trial);
        tellsApart("5544 5522", NB_COUPS - 2, 1, student, trial);
    }

    @Check(
            question = "main",
            points = 1,
            after = {"Couleur", "Placement"})
    @ParameterizedTest
    @CsvSource({"false, 12", "true, 4"})
    void keepsTheSecret(boolean withMarks, int guesses, Random random, Mastermind student, Trial trial) {
        Referee.verifySecrecy(
                trial, Game.twins(TAILLE_CODE, NB_COULEURS, NB_COUPS, guesses, withMarks, random), game -> {
                    play(game, student, trial);
                    return IntStream.range(0, Math.min(guesses, trial.terminal().linesRead()))
                            .mapToObj(trial.terminal()::printedAfter)
                            .toList();
                });
    }

    /** After some guesses that earn the same marks against all these secrets, come some that earn different ones. */
    private static void tellsApart(String secrets, int alike, int telling, Mastermind student, Trial trial) {
        var misses = new ArrayList<>(Collections.nCopies(alike, Pegs.of("5555")));
        misses.addAll(Collections.nCopies(telling, Pegs.of("0123")));
        var shownFor = new HashMap<Map.Entry<Integer, String>, Game>();
        for (String secret : secrets.split(" ")) {
            Game game = Game.of(Pegs.of(secret), misses, NB_COULEURS, NB_COUPS);
            trial.restart(0);
            play(game, student, trial);
            for (int guess = alike; guess < misses.size(); guess++) {
                String shown = trial.terminal().printedAfter(guess + 1);
                Game twin = shownFor.put(Map.entry(guess, shown), game);
                if (twin != null) {
                    trial.given(() -> describe(twin, alike, trial) + "\n\n" + describe(game, alike, trial));
                    throw trial.wrong("marks.unseen", guess + 1).showing(shown);
                }
            }
        }
    }

    private static void playToTheEnd(int misses, Random random, Mastermind student, Trial trial) {
        Referee referee = play(Game.random(TAILLE_CODE, NB_COULEURS, NB_COUPS, misses, random), student, trial);
        referee.verifyEnd(trial.terminal().linesRead(), trial.terminal()::printedAfter);
    }

    static Referee play(Game game, Mastermind student, Trial trial) {
        var referee = new Referee(trial, game, Mastermind.class, "encode");
        trial.given(() -> referee.secretLine() + trial.terminal().transcript());
        trial.terminal().type(game.allThatIsTyped().stream().map(Pegs::draw).toList());
        student.main(new String[0]);
        referee.verifyStart(trial.terminal().linesRead());
        return referee;
    }

    private static String describe(Game game, int guess, Trial trial) {
        Marks marks = game.marks(guess);
        return trial.text(
                        "duel",
                        Pegs.draw(game.secret()),
                        Pegs.draw(game.guesses().get(guess))) + "\n"
                + trial.text("marks", marks.black(), marks.white());
    }
}
