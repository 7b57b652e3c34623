package checks.mastermind;

import grader.api.Budget;
import grader.api.Changes;
import grader.api.Exercise;
import td.Fenetre;
import td.Terminal;

/** TD8, exercise 1. */
@Exercise(
        id = "mastermind",
        className = "td.Mastermind",
        order = 1,
        given = {Terminal.class, Fenetre.class},
        questions = {
            "Couleur", "Placement", "encode", "afficherCodeSecret", "initialiserPlateau", "afficherPlateau",
            "afficherCodePlacements", "saisieUtilisateur", "estPresente", "aGagne", "decode", "main"
        },
        first = {
            "Couleur",
            "Placement",
            "estPresente",
            "aGagne",
            "afficherCodeSecret",
            "afficherPlateau",
            "afficherCodePlacements",
            "decode"
        })
interface Mastermind {
    int NB_COUPS = 12;
    int TAILLE_CODE = 4;
    int NB_COULEURS = 6;
    int CASE_VIDE = -1;

    void encode(@Changes int[] codeSecret);

    void afficherCodeSecret(int[] codeSecret);

    void initialiserPlateau(@Changes int[][] plateauJeu);

    void afficherPlateau(int[][] plateauJeu);

    void afficherCodePlacements(int[][] plateauPlacements, int numeroCoups);

    void saisieUtilisateur(@Changes(onlyRow = "numeroCoups") int[][] plateauJeu, int numeroCoups);

    boolean estPresente(int coul, int[] codeSecret);

    boolean aGagne(int[][] plateauPlacements, int numeroCoups);

    void decode(
            int[][] plateauJeu,
            @Changes(onlyRow = "numeroCoups") int[][] plateauPlacements,
            int numeroCoups,
            int[] codeSecret);

    @Budget(millions = 2)
    void main(String[] args);
}
