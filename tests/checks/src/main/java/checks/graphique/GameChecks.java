package checks.graphique;

import static checks.graphique.MastermindGraphique.NBCASES;
import static checks.graphique.MastermindGraphique.NBCOUL;
import static checks.graphique.MastermindGraphique.NBESSAIS;

import checks.pegs.Game;
import checks.pegs.Marks;
import checks.pegs.Referee;
import checks.texte.MastermindTexte;
import grader.api.Check;
import grader.api.Trial;
import java.util.Arrays;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The whole game. Only colours are typed, so each try is five keys. */
class GameChecks {
    @Check(question = "jouer", points = 1.25)
    @ParameterizedTest
    @ValueSource(ints = {4, NBESSAIS, NBESSAIS - 1})
    void marksEachTryOnItsRow(int misses, Random random, MastermindGraphique student, Trial trial) {
        Game game = Game.random(NBCASES, NBCOUL, NBESSAIS, misses, random);
        ScriptedWindow window = play(game, student, trial).window();
        for (int row = 0; row < Math.min(game.guesses().size(), window.keysRead() / NBCASES); row++) {
            Frame shown = window.after((row + 1) * NBCASES);
            int[] guess = game.guesses().get(row);
            if (!shown.shows(row, guess)) {
                throw trial.wrong("try.row", row).comparing(Frame.draw(guess), shown.draw(row, trial));
            }
            Marks expected = game.marks(row);
            Marks marks = shown.marks().get(row);
            if (!expected.equals(marks)) {
                throw trial.wrong("try.marks", row)
                        .comparing(draw(expected), marks == null ? trial.text("undrawn") : draw(marks))
                        .hint(hint(game, row, window));
            }
        }
    }

    @Check(question = "jouer", points = 1)
    @ParameterizedTest
    @ValueSource(ints = {0, NBESSAIS, NBESSAIS - 1})
    void endsOnAWinOrAfterTenTries(int misses, Random random, MastermindGraphique student, Trial trial) {
        play(Game.random(NBCASES, NBCOUL, NBESSAIS, misses, random), student, trial)
                .verifyEnd();
    }

    @Check(question = "jouer", points = 0.25)
    @Test
    void playsASecondGame(Random random, MastermindGraphique student, Trial trial) {
        play(Game.random(NBCASES, NBCOUL, NBESSAIS, 5, random), student, trial).verifyEnd();
        play(trial.text("game.second") + "\n", Game.random(NBCASES, NBCOUL, NBESSAIS, 5, random), student, trial)
                .verifyEnd();
    }

    @Check(question = "jouer", points = 0.5)
    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void keepsTheSecret(boolean withMarks, Random random, MastermindGraphique student, Trial trial) {
        int guesses = withMarks ? 3 : NBESSAIS;
        Referee.verifySecrecy(trial, Game.twins(NBCASES, NBCOUL, NBESSAIS, guesses, withMarks, random), game -> {
            ScriptedWindow window = play(game, student, trial).window();
            return IntStream.range(0, Math.min(guesses, window.keysRead() / NBCASES))
                    .mapToObj(row -> window.after(row * NBCASES).draw())
                    .toList();
        });
    }

    record Played(Referee referee, ScriptedWindow window, boolean won) {
        void verifyEnd() {
            int triesBegun = (window.keysRead() + NBCASES - 1) / NBCASES;
            referee.verifyEnd(triesBegun, tries -> window.after(tries * NBCASES).messages());
            referee.verifyResult(won);
        }
    }

    static Played play(Game game, MastermindGraphique student, Trial trial) {
        return play("", game, student, trial);
    }

    private static Played play(String heading, Game game, MastermindGraphique student, Trial trial) {
        var referee = new Referee(trial, game, MastermindTexte.class, "genereCombinaison");
        var window = new ScriptedWindow(
                game.allThatIsTyped().stream().flatMapToInt(Arrays::stream).toArray(), trial);
        trial.given(() -> heading + referee.secretLine() + window.now().draw());
        boolean won = student.jouer(window);
        referee.verifyStart(window.keysRead() / NBCASES);
        return new Played(referee, window, won);
    }

    /** The rows before that one have their right counts. */
    private static @Nullable String hint(Game game, int row, ScriptedWindow window) {
        Map<Integer, Marks> shown = window.now().marks();
        if (!shown.containsKey(row) && game.marks(row).black() == NBCASES && row < NBESSAIS - 1) {
            return "winning-row-unmarked";
        }
        boolean swapped = IntStream.range(0, game.guesses().size())
                .allMatch(each ->
                        new Marks(game.marks(each).white(), game.marks(each).black()).equals(shown.get(each)));
        return swapped ? "counts-swapped" : null;
    }

    private static String draw(Marks marks) {
        return marks.black() + ", " + marks.white();
    }
}
