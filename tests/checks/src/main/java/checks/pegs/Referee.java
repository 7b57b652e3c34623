package checks.pegs;

import grader.api.Trial;
import grader.text.Ansi;
import java.text.Normalizer;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Plants the secret of one game, and judges how the game ends. */
public final class Referee {
    private static final Pattern OTHER_WORDS_FOR_A_WIN = Pattern.compile("bravo|victoire|felicitation|you w[io]n");
    private static final Pattern OTHER_WORDS_FOR_A_LOSS =
            Pattern.compile("dommage|defaite|echoue|echec|game over|you los");

    private final Trial trial;
    private final Game game;
    private final String drawMethod;
    private boolean drawn;

    /**
     * The student's own draw still runs, with luck that depends on the secret, so that a draw which prints its result
     * gives itself away, and the rest of the program has the same luck in every game.
     */
    public Referee(Trial trial, Game game, Class<?> view, String drawMethod) {
        this.trial = trial;
        this.game = game;
        this.drawMethod = drawMethod;

        trial.watch(view, drawMethod, (arguments, proceed) -> {
            int[] secret = (int[]) arguments[0];
            if (drawn) {
                throw trial.wrong("game.drawnAgain", drawMethod);
            }
            if (secret.length != game.secret().length) {
                throw trial.wrong("game.length", drawMethod).comparing(game.secret().length, secret.length);
            }
            if (arguments.length > 1 && !arguments[1].equals(game.colours())) {
                throw trial.wrong("game.colours", drawMethod).comparing(game.colours(), arguments[1]);
            }
            drawn = true;
            trial.withOtherLuck(Arrays.hashCode(game.secret()), proceed::get);
            System.arraycopy(game.secret(), 0, secret, 0, secret.length);
            return null;
        });
    }

    public Game game() {
        return game;
    }

    /** The heading of a picture of the game. */
    public String secretLine() {
        return trial.text("game.secret", Pegs.draw(game.secret())) + "\n";
    }

    /** Rejects a game that was not played at all. */
    public void verifyStart(int guessesRead) {
        if (!drawn) {
            throw trial.wrong("game.notDrawn", drawMethod);
        }
        if (guessesRead < Math.min(2, game.guesses().size())) {
            throw trial.wrong("game.early", guessesRead, game.guesses().size());
        }
    }

    /**
     * The hints hold if a win at the first try was judged before.
     *
     * @param shownAfter what was shown once that many guesses were read
     */
    public void verifyEnd(int guessesRead, IntFunction<String> shownAfter) {
        int expected = game.guesses().size();
        String words = plain(shownAfter.apply(guessesRead));
        boolean saysWon = words.contains("gagn") && !words.contains("perdu");
        if (guessesRead < expected) {
            throw trial.wrong("game.early", guessesRead, expected)
                    .hint(
                            expected == game.tries() && guessesRead == expected - 1 && !saysWon
                                    ? "one-try-too-few"
                                    : null);
        }
        if (guessesRead > expected && game.isWon()) {
            throw trial.wrong("game.afterWin", expected)
                    .hint(
                            guessesRead == game.tries() && saysWon
                                    ? "plays-on-after-win"
                                    : asksAfter("gagn", guessesRead, shownAfter));
        }
        if (guessesRead > expected) {
            boolean wasATry = words.contains("perdu")
                    && !plain(shownAfter.apply(expected)).contains("perdu");
            throw trial.wrong("game.afterLastTry", expected)
                    .hint(
                            guessesRead == expected + 1 && wasATry
                                    ? "one-try-too-many"
                                    : asksAfter("perdu", guessesRead, shownAfter));
        }
        if (game.isWon() ? !saysWon : !words.contains("perdu")) {
            boolean lastTry = game.isWon() && expected > 1 && expected == game.tries() && words.contains("perdu");
            throw trial.wrong(game.isWon() ? "game.winUntold" : "game.lossUntold")
                    .hint(lastTry ? "last-try-win-lost" : verdictHint(words));
        }
    }

    /** Whether a game that has no winning guess ended as a loss, when it should. */
    public boolean isLost(int guessesRead, IntFunction<String> shownAfter) {
        return guessesRead == game.tries()
                && plain(shownAfter.apply(guessesRead)).contains("perdu");
    }

    /** The verdict comes when it should, and for the first time; then one more line is read. */
    private @Nullable String asksAfter(String verdict, int guessesRead, IntFunction<String> shownAfter) {
        int last = game.guesses().size();
        boolean told = plain(shownAfter.apply(last)).contains(verdict)
                && (last == 1 || !plain(shownAfter.apply(last - 1)).contains(verdict));
        return told && guessesRead == last + 1 ? "reads-after-the-verdict" : null;
    }

    private @Nullable String verdictHint(String words) {
        if (words.contains("gagn") && words.contains("perdu")) {
            return "both-verdicts";
        }
        if (words.contains("gagn") || words.contains("perdu")) {
            return null;
        }
        return (game.isWon() ? OTHER_WORDS_FOR_A_WIN : OTHER_WORDS_FOR_A_LOSS)
                        .matcher(words)
                        .find()
                ? "verdict-in-other-words"
                : null;
    }

    public void verifyResult(boolean returned) {
        if (returned != game.isWon()) {
            throw trial.wrong("game.result").comparing(game.isWon(), returned);
        }
    }

    /** Rejects twin games that do not look the same, given what each showed while it waited for each guess. */
    public static void verifySecrecy(Trial trial, List<Game> twins, Function<Game, List<String>> play) {
        trial.restart(0);
        List<String> one = play.apply(twins.get(0));
        trial.restart(0);
        List<String> other = play.apply(twins.get(1));
        for (int guesses = 0; guesses < Math.min(one.size(), other.size()); guesses++) {
            if (!one.get(guesses).equals(other.get(guesses))) {
                String picture = trial.text(
                                "game.secret", Pegs.draw(twins.get(0).secret())) + "\n"
                        + one.get(guesses).stripTrailing() + "\n\n"
                        + trial.text("game.secret", Pegs.draw(twins.get(1).secret())) + "\n"
                        + other.get(guesses).stripTrailing();
                trial.given(() -> picture);
                throw trial.wrong("game.leak", guesses + 1)
                        .hint(guesses == 0 ? "secret-shown" : "secret-shown-in-play");
            }
        }
    }

    /** Without case, accents or escape sequences. */
    public static String plain(String shown) {
        var letters = new StringBuilder();
        for (char character :
                Normalizer.normalize(Ansi.remove(shown), Normalizer.Form.NFD).toCharArray()) {
            if (character < 128 || Character.getType(character) != Character.NON_SPACING_MARK) {
                letters.append(Character.toLowerCase(character));
            }
        }
        return letters.toString();
    }
}
