package td;

public class MastermindGraphique {
    public static final int NBCASES = 5;
    public static final int NBCOUL = 6;
    public static final int NBESSAIS = 10;

    public static void getCombinaison(Fenetre fenetre, int[] combi, int n) {
        throw new UnsupportedOperationException("À écrire");
    }

    public static boolean jouer(Fenetre fenetre) {
        throw new UnsupportedOperationException("À écrire");
    }

    public static void main(String[] args) {
        jouer(Fenetre.ouvrir(NBCASES, NBESSAIS));
    }
}
