package td;

import java.util.Scanner;

public class JeuDeLaVie {
    private static final Scanner ENTREE = new Scanner(System.in);

    public static void initialiser(int[][] grille, int lignes, int colonnes) {
        for (int a = 0; a < lignes; a++) {
            for (int b = 0; b < colonnes; b++) {
                grille[a][b] = ENTREE.nextInt();
            }
        }
    }

    public static void afficher(int[][] grille, int lignes, int colonnes) {
        for (int a = 0; a < lignes; a++) {
            for (int b = 0; b < colonnes; b++) {
                System.out.print(grille[a][b] + " ");
            }
            System.out.println();
        }
    }

    public static int voisinsFinis(int[][] grille, int lignes, int colonnes, int i, int j) {
        // TODO les bords
        return grille[i - 1][j - 1] + grille[i - 1][j] + grille[i - 1][j + 1] + grille[i][j - 1]
                + grille[i][j + 1] + grille[i + 1][j - 1] + grille[i + 1][j] + grille[i + 1][j + 1];
    }

    public static int voisinsToriques(int[][] grille, int lignes, int colonnes, int i, int j) {
        throw new UnsupportedOperationException("À écrire");
    }

    public static int nouvelleValeur(int valeur, int voisins) {
        if (valeur == 1 && voisins == 2 || voisins == 3) {
            return 1;
        }
        return 0;
    }

    public static int[][] nouvelleMatrice(int[][] grille, int lignes, int colonnes, boolean torique) {
        throw new UnsupportedOperationException("À écrire");
    }

    public static void main(String[] args) {
        throw new UnsupportedOperationException("À écrire");
    }
}
