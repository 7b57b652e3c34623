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
        for (int a = 0; a < N; a++) {
            for (int b = 0; b < N; b++) {
                System.out.print((char) champ[a][b]);
            }
            System.out.println();
        }
    }

    public static int bouge() {
        return (int) Math.round(Math.random() * 3);
    }

    public static boolean verifGrille(int dep, int i, int j, int taille) {
        if (dep == NORD) i = i - 1;
        if (dep == SUD) i = i + 1;
        if (dep == EST) j = j + 1;
        if (dep == OUEST) j = j - 1;
        return 0 <= i && i < taille && 0 <= j && j < taille;
    }

    public static boolean herbeAutour(int[][] champ, int i, int j, int taille) {
        throw new UnsupportedOperationException("À écrire");
    }

    public static void evolue(int[][] champ, int taille) {
        throw new UnsupportedOperationException("À écrire");
    }

    public static int compterMouton(int[][] champ, int taille) {
        int moutons = 0;
        for (int a = 0; a < taille; a++) {
            for (int b = 0; b < taille; b++) {
                if (champ[a][b] == MOUTON) {
                    moutons++;
                }
            }
        }
        return moutons;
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
