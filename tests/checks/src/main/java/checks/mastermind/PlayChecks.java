package checks.mastermind;

import static checks.mastermind.Mastermind.NB_COULEURS;
import static checks.mastermind.Mastermind.NB_COUPS;
import static checks.mastermind.Mastermind.TAILLE_CODE;

import checks.pegs.Game;
import checks.pegs.Marks;
import checks.pegs.Match;
import checks.pegs.Pegs;
import checks.pegs.Referee;
import checks.pegs.Typing;
import grader.api.Check;
import grader.api.Trial;
import grader.kit.CallCount;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** The whole game. */
class PlayChecks {
    private static final String READER = "saisieUtilisateur";

    /** The secrets differ only in colours that are never played, so that the marks lie in the same slots too. */
    private static final List<Game> TWINS_WITHOUT_MARKS =
            twins("0154", "5400", "2222 3333 2233 2233 3232 2323 3322 2223 3222 2332 3223");

    private static final List<Game> TWINS_WITH_MARKS = twins("0102", "0105", "0101 1010 0100 0011");

    /**
     * Two colours change places. The first guesses hold both, so that the same pegs of the guess and of the secret earn
     * the marks; in the others, a white comes from another peg of the secret.
     */
    private static final List<Game> TWINS_WITH_WHITES = twins("0123", "1023", "2301 4401 4403");

    private static final int GUESSES_WITH_THE_SAME_SLOTS = 2;

    @Check(
            question = "main",
            points = 1,
            after = {"Couleur", "Placement"})
    @Test
    void stopsOnAWin(Random random, Mastermind student, Trial trial) {
        for (int misses : new int[] {0, 1, 4}) {
            trial.restart(0);
            play(game(misses, random), List.of(), student, trial).verifyEnd();
        }
    }

    /** A win at the first try comes first, so that a fault in the later games is known to be about their length. */
    @Check(
            question = "main",
            points = 1,
            after = {"Couleur", "Placement"})
    @Test
    void allowsTwelveTries(Random random, Mastermind student, Trial trial) {
        play(game(0, random), List.of(), student, trial).verifyEnd();
        trial.restart(0);
        var reads = new CallCount(trial, Mastermind.class, READER);
        play(game(NB_COUPS, random), List.of(), student, trial).verifyEnd();
        trial.restart(0);
        List<String> refused = reads.get() < NB_COUPS
                ? GuessChecks.EVERY_WRONG_LINE
                : trial.standsIn(READER) ? List.of() : List.of("1 2 3 6", "1 2 3 4 5");
        play(game(NB_COUPS - 1, random), refused, student, trial).verifyEnd();
    }

    @Check(
            question = "main",
            points = 1,
            after = {"Couleur", "Placement"})
    @Test
    void showsTheMarksOfEachGuess(Mastermind student, Trial trial) {
        var first = new Showings("0123", student, trial);
        if (!first.tellApart("4444 0444 1444 0124")) {
            // The game marks or shows by itself, so each count must be seen.
            first.tellApart("0144 0244 1044 0214 1204 0231 0132 1230 0134");
            new Showings("0012", student, trial).tellApart("0444 0404 4404 3400 3311 2211");
        }
        new Showings("0000 " + "1111 ".repeat(NB_COUPS - 3) + "2222", student, trial).tellApart("3333 1333 2333");
    }

    @Check(
            question = "main",
            points = 1,
            after = {"Couleur", "Placement"})
    @Test
    void keepsTheSecret(Mastermind student, Trial trial) {
        verifySecrecy(TWINS_WITHOUT_MARKS, List.of(), student, trial);
        Typing.withPleas(trial, READER, pleas -> verifySecrecy(TWINS_WITH_MARKS, pleas, student, trial));
        verifySecrecyOfWhites(student, trial);
    }

    static Match play(Game game, List<String> refused, Mastermind student, Trial trial) {
        return new Match(trial, new Referee(trial, game, Mastermind.class, "encode"), " ")
                .refusing(refused)
                .play(() -> student.main(new String[0]));
    }

    private static Game game(int misses, Random random) {
        return Game.random(TAILLE_CODE, NB_COULEURS, NB_COUPS, misses, random);
    }

    private static List<Game> twins(String secret, String otherSecret, String misses) {
        return Game.twins(secret, otherSecret, misses, NB_COULEURS, NB_COUPS);
    }

    private static void verifySecrecy(List<Game> twins, List<String> refused, Mastermind student, Trial trial) {
        Referee.verifySecrecy(
                trial, twins, game -> play(game, refused, student, trial).shownBeforeEachGuess());
    }

    /**
     * A white may lie in the slot of the secret's peg. So the last guess is only held against a game whose decode fills
     * the same slots for both secrets, and whose text differs by more than its order.
     */
    private static void verifySecrecyOfWhites(Mastermind student, Trial trial) {
        var slots = new ArrayList<String>();
        var lastTexts = new ArrayList<int[]>();
        Referee.verifySecrecy(trial, TWINS_WITH_WHITES, game -> {
            var rows = new ArrayList<String>();
            trial.watch(Mastermind.class, "decode", (arguments, proceed) -> {
                proceed.get();
                rows.add(Arrays.deepToString((int[][]) arguments[1]));
                return null;
            });
            List<String> shown = play(game, List.of(), student, trial).shownBeforeEachGuess();
            slots.add(rows.toString());
            lastTexts.add(shown.getLast().chars().sorted().toArray());
            boolean mayBeTheSlots = rows.size() < game.misses()
                    || trial.standsIn("decode")
                    || !slots.getFirst().equals(slots.getLast())
                    || (lastTexts.size() > 1 && Arrays.equals(lastTexts.getFirst(), lastTexts.getLast()));
            return mayBeTheSlots
                    ? shown.stream().limit(GUESSES_WITH_THE_SAME_SLOTS + 1).toList()
                    : shown;
        });
    }

    /** What the player sees after the same misses, against several secrets. */
    private static final class Showings {
        private final String misses;
        private final Mastermind student;
        private final Trial trial;
        private final List<Seen> earlier = new ArrayList<>();

        private record Seen(Game game, List<String> beforeEachGuess) {}

        Showings(String misses, Mastermind student, Trial trial) {
            this.misses = misses;
            this.student = student;
            this.trial = trial;
        }

        /** Rejects two games that look the same after different marks, and says whether all left these to the methods. */
        boolean tellApart(String secrets) {
            boolean leftToTheMethods = true;
            for (String secret : secrets.split(" ")) {
                Game game = Game.of(secret, misses, NB_COULEURS, NB_COUPS);
                trial.restart(0);
                var marked = new CallCount(trial, Mastermind.class, "decode");
                var shown = new CallCount(trial, Mastermind.class, "afficherCodePlacements");
                var seen = new Seen(game, play(game, List.of(), student, trial).shownBeforeEachGuess());
                earlier.forEach(other -> compare(other, seen));
                earlier.add(seen);
                leftToTheMethods &= Math.min(marked.get(), shown.get()) >= game.misses();
            }
            return leftToTheMethods;
        }

        private void compare(Seen one, Seen other) {
            int guesses = Math.min(one.beforeEachGuess.size(), other.beforeEachGuess.size());
            for (int next = 1; next < guesses; next++) {
                int guess = next - 1;
                String shown = one.beforeEachGuess.get(next);
                if (!one.game.marks(guess).equals(other.game.marks(guess))
                        && shown.equals(other.beforeEachGuess.get(next))) {
                    trial.given(() -> describe(one.game, guess) + "\n\n" + describe(other.game, guess));
                    throw trial.wrong("marks.unseen", next).showing(shown);
                }
            }
        }

        private String describe(Game game, int guess) {
            Marks marks = game.marks(guess);
            return trial.text(
                            "duel",
                            Pegs.draw(game.secret()),
                            Pegs.draw(game.guesses().get(guess))) + "\n"
                    + trial.text("marks", marks.black(), marks.white());
        }
    }
}
