package td;

public class MastermindGraphique {
    public static final int NBCASES = 5;
    public static final int NBCOUL = 6;
    public static final int NBESSAIS = 10;

    public static void getCombinaison(Fenetre fenetre, int[] combi, int n) {
        java.util.Arrays.fill(combi, Fenetre.VIDE);
        for (int k = 0; k < combi.length; ) {
          int t = fenetre.clavier();
          if (t >= 0) combi[k++] = t;
          else if (t == Fenetre.RETOUR && k != 0) combi[--k] = Fenetre.VIDE;
          else continue;
          fenetre.afficheCombinaison(combi, n);
        }
    }

    public static boolean jouer(Fenetre fenetre) {
        int[] secret = new int[NBCASES], essai = new int[NBCASES];
        MastermindTexte.genereCombinaison(secret, NBCOUL);
        int bp = 0, n = 0;
        do {
          getCombinaison(fenetre, essai, n);
          bp = MastermindTexte.bienPlaces(essai, secret);
          fenetre.afficheIndices(bp, MastermindTexte.malPlaces(essai, secret), n);
        } while (bp < NBCASES && ++n < NBESSAIS);
        fenetre.afficheMessage(bp < NBCASES ? "C'est perdu" : "C'est gagné");
        return bp == NBCASES;
    }

    public static void main(String[] args) {
        jouer(Fenetre.ouvrir(NBCASES, NBESSAIS));
    }
}
