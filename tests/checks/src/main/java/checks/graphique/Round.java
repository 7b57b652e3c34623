package checks.graphique;

import static checks.graphique.MastermindGraphique.NBCASES;
import static checks.graphique.MastermindGraphique.NBESSAIS;

import checks.pegs.Game;
import checks.pegs.Marks;
import checks.pegs.Referee;
import checks.texte.MastermindTexte;
import grader.api.Trial;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * One game that was played in a window.
 *
 * @param typed the keys of each try, as many for all
 */
record Round(Referee referee, List<Keys> typed, ScriptedWindow window, boolean won, Trial trial) {
    /** With colours only, so each try is five keys. */
    static Round play(Game game, MastermindGraphique student, Trial trial) {
        return play("", game, Keys::new, student, trial);
    }

    static Round play(
            String heading, Game game, Function<int[], Keys> typist, MastermindGraphique student, Trial trial) {
        var referee = new Referee(trial, game, MastermindTexte.class, "genereCombinaison");
        List<Keys> typed = game.allThatIsTyped().stream().map(typist).toList();
        var window = new ScriptedWindow(trial);
        typed.forEach(keys -> window.type(keys.keys()));
        trial.given(() -> heading + referee.secretLine() + window.now().draw());
        var round = new Round(referee, typed, window, student.jouer(window), trial);
        referee.verifyStart(window.keysRead() / round.keysPerTry());
        return round;
    }

    void verifyEnd() {
        referee.verifyEnd(
                Math.ceilDiv(window.keysRead(), keysPerTry()),
                tries -> window.after(tries * keysPerTry()).messages());
        referee.verifyResult(won);
    }

    boolean isLost() {
        return referee.isLost(
                window.keysRead() / keysPerTry(),
                tries -> window.after(tries * keysPerTry()).messages());
    }

    boolean hasRightRows() {
        return IntStream.range(0, tries()).allMatch(row -> isRight(window.now(), row));
    }

    /** Each try gets its row, which then stays as it is, whatever is drawn again. */
    void verifyRows() {
        for (int keys = keysPerTry(); keys <= tries() * keysPerTry(); keys++) {
            Frame shown = window.after(keys);
            int latest = keys / keysPerTry() - 1;
            for (int row = latest; row >= 0; row--) {
                if (!isRight(shown, row)) {
                    throw reject(shown, row, keys > (row + 1) * keysPerTry());
                }
            }
        }
    }

    void verifyEachKey() {
        for (int row = 0; row < tries(); row++) {
            typed.get(row).verifyFollowed(window, row * keysPerTry(), row, trial);
        }
        verifyRows();
    }

    /** All that was drawn, even for a moment, but for the pegs of a winning try, which are the secret. */
    List<String> drawnBeforeEachTryEnds() {
        int misses = referee.game().misses();
        return IntStream.range(0, tries())
                .mapToObj(row -> window.drawnBeforeKeys(row * NBCASES, row * NBCASES + (row < misses ? NBCASES : 1)))
                .toList();
    }

    private int keysPerTry() {
        return typed.getFirst().keys().length;
    }

    private int tries() {
        return Math.min(referee.game().guesses().size(), window.keysRead() / keysPerTry());
    }

    private boolean isRight(Frame shown, int row) {
        Game game = referee.game();
        return shown.shows(row, game.guesses().get(row))
                && game.marks(row).equals(shown.marks().get(row));
    }

    private Error reject(Frame shown, int row, boolean wasRight) {
        int[] guess = referee.game().guesses().get(row);
        if (wasRight) {
            return trial.wrong("try.overwritten", row)
                    .showing(shown.draw())
                    .hint(shown.repeatsALaterTry(row) && !shown.shows(row, guess) ? "history-of-one-array" : null);
        }
        if (!shown.shows(row, guess)) {
            return trial.wrong("try.row", row).comparing(Frame.draw(guess), shown.draw(row, trial));
        }
        Marks marks = shown.marks().get(row);
        return trial.wrong("try.marks", row)
                .comparing(draw(referee.game().marks(row)), marks == null ? trial.text("undrawn") : draw(marks))
                .hint(hint(row));
    }

    /** The rows before that one have their right counts. */
    private @Nullable String hint(int row) {
        Game game = referee.game();
        Map<Integer, Marks> shown = window.now().marks();
        if (!shown.containsKey(row) && game.marks(row).black() == NBCASES && row < NBESSAIS - 1) {
            return "winning-row-unmarked";
        }
        if (!shown.containsKey(row) && row == NBESSAIS - 1) {
            return "last-try-unmarked";
        }
        if (IntStream.range(0, game.misses()).allMatch(each -> game.marks(each).equals(shown.get(each + 1)))) {
            return "counts-on-the-next-row";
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
