package checks.moutons;

import grader.api.StandIn;
import grader.api.Trial;
import grader.kit.Grids;
import java.util.stream.IntStream;

/** What later questions are graded with in place of the student's faulty methods. */
final class StandIns {
    private StandIns() {}

    @StandIn
    static int compterMouton(int[][] champ, int taille) {
        return Fields.sheep(within(champ, taille));
    }

    @StandIn
    static boolean verifGrille(int dep, int i, int j, int taille) {
        return Fields.beside(i * taille + j, dep, taille) >= 0;
    }

    @StandIn
    static boolean herbeAutour(int[][] champ, int i, int j, int taille) {
        return Fields.hasGrassBeside(within(champ, taille), i * taille + j);
    }

    @StandIn
    static int bouge(Trial trial) {
        return trial.draw(Fields.DIRECTIONS.size());
    }

    @StandIn(onlyFor = {"initChamp", "evolue", "tournoi"})
    static void afficherChamp(int[][] champ, int taille) {}

    /** Not a turn, but it ends as turns do: a sheep is lost, or all of them where there is no grass. */
    @StandIn(onlyFor = "tournoi")
    static void evolue(int[][] champ, int taille) {
        IntStream.range(0, taille * taille)
                .filter(cell -> Fields.at(champ, cell) == Moutons.MOUTON)
                .limit(Grids.count(champ, Moutons.HERBE) == 0 ? taille * taille : 1)
                .forEach(cell -> champ[cell / taille][cell % taille] = Moutons.VIDE);
    }

    /** A caller that passes the wrong size must fail as it would with a right method of its own. */
    private static int[][] within(int[][] champ, int taille) {
        return taille == champ.length ? champ : Grids.of(taille, taille, (i, j) -> champ[i][j]);
    }
}
