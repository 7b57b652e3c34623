package td;

import java.util.Arrays;
import java.util.Scanner;

public class JeuDeLaVie {
    private static final Scanner ENTREE = new Scanner(System.in);
    private static final int[][] AUTOUR = {{-1, -1}, {-1, 0}, {-1, 1}, {0, -1}, {0, 1}, {1, -1}, {1, 0}, {1, 1}};

    public static void initialiser(int[][] grille, int lignes, int colonnes) {
        for (int[] ligne : grille) {
            Arrays.setAll(ligne, j -> ENTREE.nextInt());
        }
    }

    public static void afficher(int[][] grille, int lignes, int colonnes) {
        for (int[] ligne : grille) {
            StringBuilder texte = new StringBuilder("|");
            for (int cellule : ligne) {
                texte.append(cellule == 1 ? "[]" : "  ");
            }
            System.out.println(texte.append('|'));
        }
    }

    public static int voisinsFinis(int[][] grille, int lignes, int colonnes, int i, int j) {
        return Arrays.stream(AUTOUR)
                .filter(d -> i + d[0] >= 0 && i + d[0] < lignes && j + d[1] >= 0 && j + d[1] < colonnes)
                .mapToInt(d -> grille[i + d[0]][j + d[1]])
                .sum();
    }

    public static int voisinsToriques(int[][] grille, int lignes, int colonnes, int i, int j) {
        int total = 0;
        for (int[] d : AUTOUR) {
            total += grille[(i + d[0] + lignes) % lignes][(j + d[1] + colonnes) % colonnes];
        }
        return total;
    }

    public static int nouvelleValeur(int valeur, int voisins) {
        return switch (voisins) {
            case 3 -> 1;
            case 2 -> valeur;
            default -> 0;
        };
    }

    public static int[][] nouvelleMatrice(int[][] grille, int lignes, int colonnes, boolean torique) {
        int[][] apres = new int[lignes][colonnes];
        for (int k = 0; k < lignes * colonnes; k++) {
            int i = k / colonnes;
            int j = k % colonnes;
            apres[i][j] = nouvelleValeur(grille[i][j], torique
                    ? voisinsToriques(grille, lignes, colonnes, i, j)
                    : voisinsFinis(grille, lignes, colonnes, i, j));
        }
        return apres;
    }

    public static void main(String[] args) {
        int lignes = ENTREE.nextInt();
        int colonnes = ENTREE.nextInt();
        var grille = new int[lignes][colonnes];
        initialiser(grille, lignes, colonnes);
        int tours = ENTREE.nextInt();
        boolean torique = ENTREE.nextInt() == 1;
        for (int t = 0; t <= tours; t++) {
            System.out.println("Tour " + t);
            afficher(grille, lignes, colonnes);
            grille = nouvelleMatrice(grille, lignes, colonnes, torique);
        }
    }
}
