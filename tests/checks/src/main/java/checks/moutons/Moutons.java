package checks.moutons;

import grader.api.Budget;
import grader.api.Changes;
import grader.api.Exercise;

/** TD8, exercise 2. */
@Exercise(
        id = "moutons",
        className = "td.Moutons",
        order = 2,
        questions = {
            "initChamp",
            "afficherChamp",
            "bouge",
            "verifGrille",
            "herbeAutour",
            "evolue",
            "compterMouton",
            "tournoi"
        },
        first = {"compterMouton", "verifGrille", "herbeAutour", "afficherChamp"})
interface Moutons {
    int NB_MOUTONS = 12;
    int MOUTON = 'M';
    int HERBE = 'H';
    int VIDE = ' ';
    int NORD = 0;
    int SUD = 1;
    int EST = 2;
    int OUEST = 3;

    void initChamp(@Changes int[][] champ, int taille);

    void afficherChamp(int[][] champ, int taille);

    int bouge();

    boolean verifGrille(int dep, int i, int j, int taille);

    boolean herbeAutour(int[][] champ, int i, int j, int taille);

    void evolue(@Changes int[][] champ, int taille);

    int compterMouton(int[][] champ, int taille);

    @Budget(millions = 5)
    void tournoi(@Changes int[][] champ, int taille);
}
