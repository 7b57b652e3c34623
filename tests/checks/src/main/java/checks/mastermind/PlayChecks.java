package checks.mastermind;

import static checks.mastermind.Mastermind.NB_COULEURS;
import static checks.mastermind.Mastermind.NB_COUPS;
import static checks.mastermind.Mastermind.TAILLE_CODE;

import checks.pegs.Game;
import checks.pegs.Marks;
import checks.pegs.Pegs;
import checks.pegs.Referee;
import checks.pegs.Typing;
import grader.api.Check;
import grader.api.Trial;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Reading a guess, and the whole game. */
class PlayChecks {
    @Check(question = "saisieUtilisateur", points = 1)
    @Test
    void readsOneGuessAtEachCall(Random random, Mastermind student, Trial trial) {
        var typing = new Typing(trial, " ");
        List<int[]> fixed =
                Stream.of("0123", "5432", "0000", "5555").map(Pegs::of).toList();
        for (int row = 0; row < NB_COUPS; row++) {
            int[] guess = row < fixed.size() ? fixed.get(row) : Pegs.random(TAILLE_CODE, NB_COULEURS, random);
            typing.expect(List.of(), guess, read(row, student));
        }
    }

    @Check(question = "saisieUtilisateur", points = 1)
    @Test
    void refusesNumbersOutOfRange(Mastermind student, Trial trial) {
        for (String line :
                List.of("1 2 3 6", "6 1 2 3", "1 7 2 3", "1 2 9 3", "-1 2 3 4", "1 2 3 -1", "10 2 3 4", "1 2 3 45")) {
            trial.restart(0);
            new Typing(trial, " ").expect(List.of(line), Pegs.of("5040"), read(1, student));
        }
    }

    @Check(question = "saisieUtilisateur", points = 1)
    @Test
    void refusesAnyOtherLineWhole(Mastermind student, Trial trial) {
        var typing = new Typing(trial, " ");
        List<String> lines = List.of(
                "1 2 3",
                "1 2 3 4 5",
                "1",
                "rouge",
                "1 2 3 a",
                "a 1 2 3",
                "1 2 3 4 a",
                "1234",
                "1,2,3,4",
                "1 2 34",
                "1234512",
                "1 2 3 4x",
                "1 2 . 3",
                "1 2 3 4 1 2 3 4",
                "1 2 3 99999999999");
        for (String line : lines) {
            typing.expect(List.of(line), Pegs.of("5040"), read(2, student));
        }
        typing.expect(lines, Pegs.of("0505"), read(NB_COUPS - 1, student));
    }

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

    /** The secrets earn the same marks until one guess, where they all differ. */
    @Check(
            question = "main",
            points = 1,
            after = {"Couleur", "Placement"})
    @ParameterizedTest
    @CsvSource({"0, 4444 0444 1444 0144 0244 1044 0124", "1, 5544 5500 5520 5523 5501 5522", "10, 5544 5522"})
    void showsTheMarksOfEachGuess(int earlier, String secrets, Mastermind student, Trial trial) {
        var misses = new ArrayList<>(Collections.nCopies(earlier, Pegs.of("5555")));
        misses.add(Pegs.of("0123"));
        var shownFor = new HashMap<String, Game>();
        for (String secret : secrets.split(" ")) {
            Game game = Game.of(Pegs.of(secret), misses, NB_COULEURS, NB_COUPS);
            play(game, student, trial);
            String shown = trial.terminal().printedAfter(misses.size());
            Game twin = shownFor.put(shown, game);
            if (twin != null) {
                trial.given(() -> describe(twin, earlier, trial) + "\n" + describe(game, earlier, trial));
                throw trial.wrong("marks.unseen", misses.size()).showing(shown);
            }
        }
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

    static Supplier<int[]> read(int row, Mastermind student) {
        return () -> {
            int[][] board = Boards.played(row);
            student.saisieUtilisateur(board, row);
            return board[row];
        };
    }

    private static void playToTheEnd(int misses, Random random, Mastermind student, Trial trial) {
        Referee referee = play(Game.random(TAILLE_CODE, NB_COULEURS, NB_COUPS, misses, random), student, trial);
        int guesses = trial.terminal().linesRead();
        referee.verifyEnd(guesses, trial.terminal().printedAfter(guesses));
    }

    private static Referee play(Game game, Mastermind student, Trial trial) {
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
