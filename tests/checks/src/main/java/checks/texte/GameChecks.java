package checks.texte;

import checks.pegs.Game;
import checks.pegs.Marks;
import checks.pegs.Pegs;
import checks.pegs.Referee;
import grader.api.Check;
import grader.api.Trial;
import grader.text.Ansi;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The whole game. */
class GameChecks {
    private static final Pattern NUMBER = Pattern.compile("\\d+");

    @Check(question = "jouer", points = 1)
    @ParameterizedTest
    @MethodSource("endings")
    void endsOnAWinOrAfterTheLastTry(Game game, MastermindTexte student, Trial trial) {
        finish(game, start(game, lines(game.allThatIsTyped()), trial), student, trial);
    }

    @Check(question = "jouer", points = 0.75)
    @ParameterizedTest
    @MethodSource("longGames")
    void givesBothCountsAfterEachMiss(Game game, MastermindTexte student, Trial trial) {
        Referee referee = start(game, lines(game.allThatIsTyped()), trial);
        play(game, student);
        referee.verifyStart(trial.terminal().linesRead());
        int misses = Math.min(trial.terminal().linesRead(), game.guesses().size() - (game.isWon() ? 1 : 0));
        for (int guess = 0; guess < misses; guess++) {
            Marks marks = game.marks(guess);
            if (!shows(guess, marks.black(), marks.white(), trial)) {
                boolean swapped = IntStream.range(0, misses)
                        .allMatch(other -> shows(
                                other,
                                game.marks(other).white(),
                                game.marks(other).black(),
                                trial));
                throw trial.wrong(
                                "counts.unseen", Pegs.join(game.guesses().get(guess), ""), marks.black(), marks.white())
                        .showing(Ansi.remove(trial.terminal().printedAfter(guess + 1)))
                        .hint(swapped ? "counts-swapped" : null);
            }
        }
    }

    @Check(question = "jouer", points = 0.5)
    @Test
    void chargesNoTryForARefusedLine(Random random, MastermindTexte student, Trial trial) {
        Game game = Game.random(3, 2, 3, 2, random);
        List<String> refused = List.of("10", "120", "non");
        var lines = new ArrayList<>(lines(game.allThatIsTyped()));
        for (int guess = 0; guess < refused.size(); guess++) {
            lines.add(2 * guess, refused.get(guess));
        }
        Referee referee = start(game, lines, trial);
        boolean won = play(game, student);
        int read = trial.terminal().linesRead();
        referee.verifyStart(read);
        if (read < refused.size() + game.guesses().size()) {
            throw trial.wrong("refused.charged", String.join(", ", refused));
        }
        referee.verifyEnd(read - refused.size(), guesses -> trial.terminal().printedAfter(guesses + refused.size()));
        referee.verifyResult(won);
    }

    @Check(question = "jouer", points = 0.25)
    @Test
    void playsASecondGame(Random random, MastermindTexte student, Trial trial) {
        Game first = Game.random(5, 4, 5, 3, random);
        finish(first, start(first, lines(first.guesses()), trial), student, trial);
        Game second = Game.random(3, 6, 5, 3, random);
        Referee referee = start(second, lines(second.allThatIsTyped()), trial);
        trial.given(() -> trial.text("game.second") + "\n" + referee.secretLine()
                + trial.terminal().transcript());
        finish(second, referee, student, trial);
    }

    @Check(question = "jouer", points = 0.5)
    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void keepsTheSecret(boolean withMarks, Random random, MastermindTexte student, Trial trial) {
        int tries = 5;
        Referee.verifySecrecy(trial, Game.twins(5, withMarks ? 4 : 8, tries, tries, withMarks, random), game -> {
            Referee referee = start(game, lines(game.allThatIsTyped()), trial);
            play(game, student);
            referee.verifyStart(trial.terminal().linesRead());
            return IntStream.range(0, Math.min(tries, trial.terminal().linesRead()))
                    .mapToObj(trial.terminal()::printedAfter)
                    .toList();
        });
    }

    static Stream<Game> endings(Random random) {
        return Stream.of(
                Game.random(5, 4, 10, 0, random),
                Game.random(5, 4, 10, 10, random),
                Game.random(5, 4, 10, 9, random),
                Game.random(2, 2, 1, 1, random),
                Game.random(3, 6, 4, 2, random),
                Game.random(8, 10, 12, 11, random));
    }

    static Stream<Game> longGames(Random random) {
        List<int[]> misses =
                Pair.FROM_THE_HANDOUT.subList(5, 11).stream().map(Pair::guess).toList();
        return Stream.of(Game.of(Pegs.of("31221"), misses, 4, 10), Game.random(8, 10, 5, 5, random));
    }

    private static Referee start(Game game, List<String> lines, Trial trial) {
        var referee = new Referee(trial, game, MastermindTexte.class, "genereCombinaison");
        trial.given(() -> referee.secretLine() + trial.terminal().transcript());
        trial.terminal().type(lines);
        return referee;
    }

    private static List<String> lines(List<int[]> guesses) {
        return guesses.stream().map(guess -> Pegs.join(guess, "")).toList();
    }

    private static boolean play(Game game, MastermindTexte student) {
        return student.jouer(game.secret().length, game.colours(), game.tries());
    }

    private static void finish(Game game, Referee referee, MastermindTexte student, Trial trial) {
        int earlier = trial.terminal().linesRead();
        boolean won = play(game, student);
        int guesses = trial.terminal().linesRead() - earlier;
        referee.verifyStart(guesses);
        referee.verifyEnd(guesses, trial.terminal()::printedAfter);
        referee.verifyResult(won);
    }

    private static boolean shows(int guess, int first, int second, Trial trial) {
        List<String> numbers = NUMBER.matcher(Ansi.remove(trial.terminal().printedAfter(guess + 1)))
                .results()
                .map(number -> number.group().length() == 2 ? number.group().replaceFirst("^0", "") : number.group())
                .toList();
        return Collections.indexOfSubList(numbers, List.of(String.valueOf(first), String.valueOf(second))) >= 0;
    }
}
