package checks.graphique;

import grader.api.StandIn;
import java.util.Arrays;
import td.Fenetre;

/** What the game is graded with in place of the student's faulty method. */
final class StandIns {
    private StandIns() {}

    /** A game is typed without Backspace or other keys. */
    @StandIn
    static void getCombinaison(Fenetre fenetre, int[] combi, int n) {
        Arrays.setAll(combi, place -> fenetre.clavier());
        fenetre.afficheCombinaison(combi, n);
    }
}
