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

    private static Random generateur = new Random();

    public static void initChamp(int[][] champ, int taille) {
        for (int ligne = 0; ligne < taille; ligne++) {
            for (int colonne = 0; colonne < taille; colonne++) {
                champ[ligne][colonne] = HERBE;
            }
        }
        int restants = NB_MOUTONS;
        while (restants > 0) {
            int numéro = generateur.nextInt(taille * taille);
            if (champ[numéro / taille][numéro % taille] != MOUTON) {
                champ[numéro / taille][numéro % taille] = MOUTON;
                restants--;
            }
        }
    }

    public static void afficherChamp(int[][] champ, int taille) {
        for (int[] ligne : champ) {
            for (int contenu : ligne) {
                System.out.print("[" + (char) contenu + "]");
            }
            System.out.println();
        }
    }

    public static int bouge() {
        return generateur.nextInt(4);
    }

    public static boolean verifGrille(int dep, int i, int j, int taille) {
        switch (dep) {
            case NORD:
                return i != 0;
            case SUD:
                return i != taille - 1;
            case EST:
                return j != taille - 1;
            default:
                return j != 0;
        }
    }

    public static boolean herbeAutour(int[][] champ, int i, int j, int taille) {
        for (int ligne = 0; ligne < taille; ligne++) {
            for (int colonne = 0; colonne < taille; colonne++) {
                int distance = Math.abs(ligne - i) + Math.abs(colonne - j);
                if (distance == 1 && champ[ligne][colonne] == HERBE) {
                    return true;
                }
            }
        }
        return false;
    }

    public static void evolue(int[][] champ, int taille) {
        int[] décalageLigne = {-1, 1, 0, 0};
        int[] décalageColonne = {0, 0, 1, -1};
        for (int i = 0; i < taille; i++) {
            for (int j = 0; j < taille; j++) {
                if (champ[i][j] == MOUTON) {
                    int direction = bouge();
                    while (!verifGrille(direction, i, j, taille)) {
                        direction = bouge();
                    }
                    int ligne = i + décalageLigne[direction];
                    int colonne = j + décalageColonne[direction];
                    champ[i][j] = VIDE;
                    if (champ[ligne][colonne] == HERBE || herbeAutour(champ, ligne, colonne, taille)) {
                        champ[ligne][colonne] = MOUTON;
                    }
                }
            }
        }
    }

    public static int compterMouton(int[][] champ, int taille) {
        int compteur = 0;
        for (int[] ligne : champ) {
            for (int contenu : ligne) {
                if (contenu == MOUTON) {
                    compteur = compteur + 1;
                }
            }
        }
        return compteur;
    }

    public static void tournoi(int[][] champ, int taille) {
        while (compterMouton(champ, taille) != 1) {
            evolue(champ, taille);
            afficherChamp(champ, taille);
            Terminal.attendre(1000);
        }
        System.out.println("Nous avons un vainqueur !");
    }

    public static void main(String[] args) {
        int[][] champ = new int[N][N];
        initChamp(champ, N);
        tournoi(champ, N);
    }
}
