package checks.graphique;

import static checks.graphique.MastermindGraphique.NBCASES;
import static checks.graphique.MastermindGraphique.NBCOUL;
import static checks.graphique.MastermindGraphique.NBESSAIS;

import checks.pegs.Game;
import checks.pegs.Pegs;
import checks.pegs.Referee;
import grader.api.Mistake;
import grader.api.Trial;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import td.Fenetre;

/** Known mistakes, each recognised by answers that it alone gives. */
final class Mistakes {
    private Mistakes() {}

    @Mistake(id = "old-pegs-shown", question = "getCombinaison", checks = "startsFromAnEmptyRow")
    static boolean keepsWhatTheArrayHeld(MastermindGraphique student, Trial trial) {
        return type("12345", 4, student, trial).after(1).shows(0, Pegs.of("14444"));
    }

    @Mistake(id = "backspace-on-an-empty-row", question = "getCombinaison", checks = "erasesTheLastPegIfAny")
    static boolean stepsBackPastTheStart(MastermindGraphique student, Trial trial) {
        type("1<23451", Fenetre.VIDE, student, trial);
        return trial.thrownBy(() -> type("<123451", Fenetre.VIDE, student, trial))
                .isPresent();
    }

    @Mistake(
            id = "backspace-not-redrawn",
            question = "getCombinaison",
            checks = {"erasesTheLastPegIfAny", "ignoresOtherKeys"})
    static boolean erasesWithoutShowingIt(MastermindGraphique student, Trial trial) {
        ScriptedWindow window = type("12<3450", Fenetre.VIDE, student, trial);
        return window.after(3).shows(0, new int[] {1, 2, Fenetre.VIDE, Fenetre.VIDE, Fenetre.VIDE})
                && window.now().shows(0, Pegs.of("13450"));
    }

    @Mistake(id = "other-key-erases", question = "getCombinaison", checks = "ignoresOtherKeys")
    static boolean takesAnyKeyForBackspace(MastermindGraphique student, Trial trial) {
        return type("12x3450", Fenetre.VIDE, student, trial).now().shows(0, Pegs.of("13450"));
    }

    @Mistake(
            id = "verdict-on-the-console",
            question = "jouer",
            checks = {"endsOnAWinOrAfterTenTries", "playsASecondGame"})
    static boolean printsTheVerdict(MastermindGraphique student, Trial trial) {
        Game game = Game.of(Pegs.of("12345"), List.of(), MastermindGraphique.NBCOUL, MastermindGraphique.NBESSAIS);
        String inTheWindow = Round.play(game, student, trial).window().now().messages();
        return !Referee.plain(inTheWindow).contains("gagn")
                && Referee.plain(trial.terminal().printed()).contains("gagn");
    }

    @Mistake(id = "reads-a-key-too-many", question = "getCombinaison")
    static boolean waitsForAConfirmation(MastermindGraphique student, Trial trial) {
        ScriptedWindow window = type("12345x", Fenetre.VIDE, student, trial);
        return window.keysRead() == 6 && window.after(5).shows(0, Pegs.of("12345"));
    }

    /** The check failed on a series of such games, each of which is right on its own. */
    @Mistake(id = "state-between-games", question = "jouer", checks = "playsASecondGame")
    static boolean playsAFirstGameOnly(MastermindGraphique student, Trial trial) {
        return IntStream.of(2, 5, NBESSAIS).allMatch(misses -> {
            trial.restart(0);
            Round round =
                    Round.play(Game.random(NBCASES, NBCOUL, NBESSAIS, misses, new Random(misses)), student, trial);
            round.verifyEnd();
            return round.hasRightRows();
        });
    }

    private static ScriptedWindow type(String script, int held, MastermindGraphique student, Trial trial) {
        var window = new ScriptedWindow(trial);
        window.type(Keys.of(script).keys());
        student.getCombinaison(window, Pegs.filled(NBCASES, held), 0);
        return window;
    }
}
