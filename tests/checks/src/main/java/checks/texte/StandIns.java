package checks.texte;

import checks.pegs.Marks;
import checks.pegs.Pegs;
import checks.pegs.Typing;
import grader.api.StandIn;
import grader.api.Trial;

/** What later questions, the graphical game's too, are graded with in place of the student's faulty methods. */
final class StandIns {
    private StandIns() {}

    @StandIn(onlyFor = {"genereCombinaison", "getCombinaison", "jouer"})
    static void afficheCombinaison(Trial trial, int[] combin) {
        trial.terminal().print(Pegs.join(combin, "") + "\n");
    }

    /** The referee plants the secret. */
    @StandIn(onlyFor = "jouer")
    static void genereCombinaison(int[] combin, int nbcoul) {}

    @StandIn(onlyFor = "jouer")
    static void getCombinaison(Trial trial, int[] combi, int nbcoul) {
        Typing.plant(trial, combi, "[0-" + (nbcoul - 1) + "]{" + combi.length + "}");
    }

    @StandIn
    static int bienPlaces(int[] combi, int[] secret) {
        return Marks.of(combi, secret).black();
    }

    @StandIn
    static int malPlaces(int[] combi, int[] secret) {
        return Marks.of(combi, secret).white();
    }
}
