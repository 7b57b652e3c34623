package td;

import java.util.Random;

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
        Random rand = new Random();
        for (int i = 0; i < taille; i++) {
            for (int j = 0; j < taille; j++) {
                champ[i][j] = 'H';
            }
        }
        for (int m = 0; m < NB_MOUTONS; m++) {
            int x, y;
            do {
                x = rand.nextInt(taille);
                y = rand.nextInt(taille);
            } while (champ[x][y] == 'M');
            champ[x][y] = 'M';
        }
    }

    public static void afficherChamp(int[][] champ, int taille) {
        for (int i = 0; i < taille; i++) {
            for (int j = 0; j < taille; j++) {
                System.out.print((char) champ[i][j] + ",");
            }
            System.out.println("");
        }
    }

    public static int bouge() {
        return new Random().nextInt(4);
    }

    public static boolean verifGrille(int dep, int i, int j, int taille) {
        boolean sort = (dep == NORD && i == 0) || (dep == SUD && i == taille - 1)
                || (dep == OUEST && j == 0) || (dep == EST && j == taille - 1);
        return sort == false;
    }

    public static boolean herbeAutour(int[][] champ, int i, int j, int taille) {
        for (int x = Math.max(0, i - 1); x <= Math.min(taille - 1, i + 1); x++) {
            for (int y = Math.max(0, j - 1); y <= Math.min(taille - 1, j + 1); y++) {
                if (champ[x][y] == 'H' && (x != i || y != j)) {
                    return true;
                }
            }
        }
        return false;
    }

    public static void evolue(int[][] champ, int taille) {
        throw new UnsupportedOperationException("À écrire");
    }

    public static int compterMouton(int[][] champ, int taille) {
        int nb = 0;
        for (int i = 0; i < taille; i++) {
            for (int j = 0; j < taille; j++) {
                if (champ[i][j] == 'M') nb++;
            }
        }
        return nb;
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
