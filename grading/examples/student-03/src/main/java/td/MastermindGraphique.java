package td;

public class MastermindGraphique {
    public static final int NBCASES = 5;
    public static final int NBCOUL = 6;
    public static final int NBESSAIS = 10;

    public static void getCombinaison(Fenetre fenetre, int[] combi, int n) {
        for (int position = 0; position < combi.length; position++) {
            combi[position] = Fenetre.VIDE;
        }
        int curseur = 0;
        while (curseur < combi.length) {
            int touche = fenetre.clavier();
            if (touche == Fenetre.RETOUR) {
                curseur--;
                combi[curseur] = Fenetre.VIDE;
            } else if (touche != Fenetre.AUTRE) {
                combi[curseur] = touche;
                curseur++;
            }
            fenetre.afficheCombinaison(combi, n);
        }
    }

    public static boolean jouer(Fenetre fenetre) {
        throw new UnsupportedOperationException("À écrire");
    }

    public static void main(String[] args) {
        jouer(Fenetre.ouvrir(NBCASES, NBESSAIS));
    }
}
