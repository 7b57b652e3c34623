package checks.graphique;

import checks.texte.MastermindTexte;
import grader.api.Budget;
import grader.api.Changes;
import grader.api.Exercise;
import td.Fenetre;

/** TP3, part 2. */
@Exercise(
        id = "mastermind-graphique",
        className = "td.MastermindGraphique",
        order = 5,
        needs = MastermindTexte.class,
        questions = {"getCombinaison", "jouer"})
interface MastermindGraphique {
    int NBCASES = 5;
    int NBCOUL = 6;
    int NBESSAIS = 10;

    void getCombinaison(Fenetre fenetre, @Changes int[] combi, int n);

    @Budget(millions = 2)
    boolean jouer(Fenetre fenetre);
}
