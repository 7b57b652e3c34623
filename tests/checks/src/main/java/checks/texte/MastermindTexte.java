package checks.texte;

import grader.api.Budget;
import grader.api.Changes;
import grader.api.Exercise;

/** TP3, part 1. */
@Exercise(
        id = "mastermind-texte",
        className = "td.MastermindTexte",
        order = 4,
        questions = {"afficheCombinaison", "genereCombinaison", "getCombinaison", "bienPlaces", "malPlaces", "jouer"})
public interface MastermindTexte {
    int NBCASES = 5;
    int NBCOUL = 4;
    int NBESSAIS = 10;

    void afficheCombinaison(int[] combin);

    void genereCombinaison(@Changes int[] combin, int nbcoul);

    void getCombinaison(@Changes int[] combi, int nbcoul);

    int bienPlaces(int[] combi, int[] secret);

    int malPlaces(int[] combi, int[] secret);

    @Budget(millions = 2)
    boolean jouer(int nbcases, int nbcoul, int nbessais);
}
