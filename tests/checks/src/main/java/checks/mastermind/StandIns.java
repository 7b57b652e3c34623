package checks.mastermind;

import checks.pegs.Marks;
import checks.pegs.Pegs;
import checks.pegs.Typing;
import grader.api.StandIn;
import grader.api.Trial;
import java.util.Arrays;

/** What a game is graded with in place of the student's faulty methods. */
final class StandIns {
    private StandIns() {}

    @StandIn
    static boolean estPresente(int coul, int[] codeSecret) {
        return Pegs.holds(codeSecret, coul);
    }

    @StandIn
    static boolean aGagne(int[][] plateauPlacements, int numeroCoups) {
        return Boards.count(plateauPlacements[numeroCoups]).black() == Mastermind.TAILLE_CODE;
    }

    @StandIn
    static void decode(int[][] plateauJeu, int[][] plateauPlacements, int numeroCoups, int[] codeSecret) {
        Marks marks = Marks.of(plateauJeu[numeroCoups], codeSecret);
        Arrays.fill(plateauPlacements[numeroCoups], Boards.VIDE);
        Arrays.fill(plateauPlacements[numeroCoups], 0, marks.black() + marks.white(), Boards.BLANC);
        Arrays.fill(plateauPlacements[numeroCoups], 0, marks.black(), Boards.NOIR);
    }

    /** The referee plants the secret. */
    @StandIn(onlyFor = "main")
    static void encode(int[] codeSecret) {}

    @StandIn(onlyFor = "main")
    static void saisieUtilisateur(Trial trial, int[][] plateauJeu, int numeroCoups) {
        Typing.plant(trial, plateauJeu[numeroCoups], ".*");
    }

    @StandIn(onlyFor = "main")
    static void initialiserPlateau(int[][] plateauJeu) {
        Arrays.setAll(plateauJeu, i -> Pegs.filled(plateauJeu[i].length, Mastermind.CASE_VIDE));
    }

    @StandIn(onlyFor = {"decode", "encode", "saisieUtilisateur", "main"})
    static void afficherCodeSecret(Trial trial, int[] codeSecret) {
        trial.terminal().print(Pegs.draw(codeSecret) + "\n");
    }

    @StandIn(onlyFor = {"decode", "initialiserPlateau", "saisieUtilisateur", "main"})
    static void afficherPlateau(Trial trial, int[][] plateauJeu) {
        trial.terminal().print(Arrays.deepToString(plateauJeu) + "\n");
    }

    @StandIn(onlyFor = {"decode", "main"})
    static void afficherCodePlacements(Trial trial, int[][] plateauPlacements, int numeroCoups) {
        trial.terminal().print(Boards.drawMarks(plateauPlacements[numeroCoups]) + "\n");
    }
}
