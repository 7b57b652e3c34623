package td;

public class Moutons {
    public static final int N = 10;
    public static final int NB_MOUTONS = 12;

    public static final char MOUTON = 'M';
    public static final char HERBE = 'H';
    public static final char VIDE = ' ';

    public static final int NORD = 0;
    public static final int SUD = 1;
    public static final int EST = 2;
    public static final int OUEST = 3;

    public static void initChamp(int[][] champ, int taille) {
        throw new UnsupportedOperationException("À écrire");
    }

    public static void afficherChamp(int[][] champ, int taille) {
        throw new UnsupportedOperationException("À écrire");
    }

    public static int bouge() {
        return (int) (Math.random() * 4);
    }

    public static boolean verifGrille(int dep, int i, int j, int taille) {
        throw new UnsupportedOperationException("À écrire");
    }

    public static boolean herbeAutour(int[][] champ, int i, int j, int taille) {
        throw new UnsupportedOperationException("À écrire");
    }

    public static void evolue(int[][] champ, int taille) {
        throw new UnsupportedOperationException("À écrire");
    }

    public static int compterMouton(int[][] champ, int taille) {
        int c = 0;
        for (int i = 0; i < taille; i++) {
        for (int j = 0; j < taille; j++) {
        if (champ[i][j] == MOUTON) {
        c++;
        }
        }
        }
        return c;
    }

    public static void tournoi(int[][] champ, int taille) {
        throw new UnsupportedOperationException("À écrire");
    }

    public static void main(String[] args) {
        int[][] champ = new int[N][N];
        initChamp(champ, N);
        tournoi(champ, N);
    }
}
