package td;

import java.util.Arrays;

/** TP3, partie 2 : le même jeu dans une fenêtre. Le tirage et les indices viennent de MastermindTexte. */
public class MastermindGraphique {
    public static final int NBCASES = 5;
    public static final int NBCOUL = 6;
    public static final int NBESSAIS = 10;

    /** Lit des touches jusqu'à remplir combi, et redessine la ligne n après chacune. */
    public static void getCombinaison(Fenetre fenetre, int[] combi, int n) {
        Arrays.fill(combi, Fenetre.VIDE);
        int poses = 0;
        while (poses < combi.length) {
            int touche = fenetre.clavier();
            if (touche >= 0) {
                combi[poses] = touche;
                poses++;
            } else if (touche == Fenetre.RETOUR && poses > 0) {
                poses--;
                combi[poses] = Fenetre.VIDE;
            }
            fenetre.afficheCombinaison(combi, n);
        }
    }

    /** Joue une partie, révèle le secret, et dit si elle est gagnée. */
    public static boolean jouer(Fenetre fenetre) {
        int[] secret = new int[NBCASES];
        int[] combi = new int[NBCASES];
        MastermindTexte.genereCombinaison(secret, NBCOUL);

        boolean gagne = false;
        for (int n = 0; n < NBESSAIS && !gagne; n++) {
            fenetre.afficheMessage("Essai " + (n + 1) + " sur " + NBESSAIS);
            getCombinaison(fenetre, combi, n);
            int bien = MastermindTexte.bienPlaces(combi, secret);
            fenetre.afficheIndices(bien, MastermindTexte.malPlaces(combi, secret), n);
            gagne = bien == NBCASES;
        }

        fenetre.afficheCombinaison(secret, NBESSAIS);
        fenetre.afficheMessage(gagne ? "Bravo, vous avez gagné !" : "Vous avez perdu.");
        return gagne;
    }

    public static void main(String[] args) {
        jouer(Fenetre.ouvrir(NBCASES, NBESSAIS));
    }
}
