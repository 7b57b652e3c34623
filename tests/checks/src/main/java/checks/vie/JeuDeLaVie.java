package checks.vie;

import grader.api.Budget;
import grader.api.Changes;
import grader.api.Exercise;
import grader.api.Fresh;

/** TD8, exercise 3. */
@Exercise(
        id = "vie",
        className = "td.JeuDeLaVie",
        order = 3,
        questions = {
            "initialiser",
            "afficher",
            "voisinsFinis",
            "voisinsToriques",
            "nouvelleValeur",
            "nouvelleMatrice",
            "main"
        },
        first = {"voisinsFinis", "voisinsToriques", "nouvelleValeur", "afficher"})
interface JeuDeLaVie {
    void initialiser(@Changes int[][] grille, int lignes, int colonnes);

    void afficher(int[][] grille, int lignes, int colonnes);

    int voisinsFinis(int[][] grille, int lignes, int colonnes, int i, int j);

    int voisinsToriques(int[][] grille, int lignes, int colonnes, int i, int j);

    int nouvelleValeur(int valeur, int voisins);

    @Fresh
    @Budget(millions = 3)
    int[][] nouvelleMatrice(int[][] grille, int lignes, int colonnes, boolean torique);

    @Budget(millions = 8)
    void main(String[] args);
}
