package td;

import java.util.Scanner;

public class JeuDeLaVie {
    private static final Scanner ENTREE = new Scanner(System.in);

    public static void initialiser(int[][] grille, int lignes, int colonnes) {
        for (int i = 0; i < lignes; i++) {
            for (int j = 0; j < colonnes; j++) {
                grille[i][j] = ENTREE.nextInt();
            }
        }
    }

    public static void afficher(int[][] grille, int lignes, int colonnes) {
        for (int i = 0; i < lignes; i++) {
            for (int j = 0; j < colonnes; j++) {
                System.out.print(grille[i][j]);
            }
            System.out.println("");
        }
    }

    public static int voisinsFinis(int[][] grille, int lignes, int colonnes, int i, int j) {
        int nb = 0;
        for (int x = i - 1; x < i + 2; x++) {
            for (int y = j - 1; y < j + 2; y++) {
                if (x > -1 && y > -1 && x < lignes && y < colonnes) {
                    nb = nb + grille[x][y];
                }
            }
        }
        return nb - grille[i][j];
    }

    public static int voisinsToriques(int[][] grille, int lignes, int colonnes, int i, int j) {
        int nb = 0;
        for (int x = i - 1; x < i + 2; x++) {
            for (int y = j - 1; y < j + 2; y++) {
                nb = nb + grille[Math.floorMod(x, lignes)][Math.floorMod(y, colonnes)];
            }
        }
        return nb - grille[i][j];
    }

    public static int nouvelleValeur(int valeur, int voisins) {
        if (voisins == 3) return 1;
        if (voisins == 2) return valeur;
        return 0;
    }

    public static int[][] nouvelleMatrice(int[][] grille, int lignes, int colonnes, boolean torique) {
        for (int i = 0; i < lignes; i++) {
            for (int j = 0; j < colonnes; j++) {
                if (torique == true) {
                    grille[i][j] = nouvelleValeur(grille[i][j], voisinsToriques(grille, lignes, colonnes, i, j));
                } else {
                    grille[i][j] = nouvelleValeur(grille[i][j], voisinsFinis(grille, lignes, colonnes, i, j));
                }
            }
        }
        return grille;
    }

    public static void main(String[] args) {
        throw new UnsupportedOperationException("À écrire");
    }
}
