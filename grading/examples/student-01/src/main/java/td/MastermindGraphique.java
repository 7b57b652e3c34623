package td;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

public class MastermindGraphique {
    public static final int NBCASES = 5;
    public static final int NBCOUL = 6;
    public static final int NBESSAIS = 10;

    public static void getCombinaison(Fenetre fenetre, int[] combi, int n) {
        List<Integer> pions = new ArrayList<>();
        while (pions.size() < combi.length) {
            int touche = fenetre.clavier();
            switch (touche) {
                case Fenetre.AUTRE -> {}
                case Fenetre.RETOUR -> {
                    if (!pions.isEmpty()) {
                        pions.remove(pions.size() - 1);
                    }
                }
                default -> pions.add(touche);
            }
            Arrays.setAll(combi, k -> k < pions.size() ? pions.get(k) : Fenetre.VIDE);
            fenetre.afficheCombinaison(combi, n);
        }
    }

    public static boolean jouer(Fenetre fenetre) {
        int[] secret = new int[NBCASES];
        MastermindTexte.genereCombinaison(secret, NBCOUL);
        for (int n = 0; n < NBESSAIS; n++) {
            int[] combi = new int[NBCASES];
            getCombinaison(fenetre, combi, n);
            fenetre.afficheIndices(
                    MastermindTexte.bienPlaces(combi, secret), MastermindTexte.malPlaces(combi, secret), n);
            if (Arrays.equals(combi, secret)) {
                fenetre.afficheMessage("Gagné !");
                return true;
            }
        }
        fenetre.afficheMessage("Perdu !");
        fenetre.afficheCombinaison(secret, NBESSAIS);
        return false;
    }

    public static void main(String[] args) {
        jouer(Fenetre.ouvrir(NBCASES, NBESSAIS));
    }
}
