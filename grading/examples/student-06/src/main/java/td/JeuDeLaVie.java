package td;

import java.util.Scanner;

public class JeuDeLaVie {
    private static final Scanner ENTREE = new Scanner(System.in);

    public static void initialiser(int[][] grille, int lignes, int colonnes) {
        throw new UnsupportedOperationException("À écrire");
    }

    public static void afficher(int[][] grille, int lignes, int colonnes) {
        throw new UnsupportedOperationException("À écrire");
    }

    public static int voisinsFinis(int[][] grille, int lignes, int colonnes, int i, int j) {
        throw new UnsupportedOperationException("À écrire");
    }

    public static int voisinsToriques(int[][] grille, int lignes, int colonnes, int i, int j) {
        throw new UnsupportedOperationException("À écrire");
    }

    public static int nouvelleValeur(int valeur, int voisins) {
        throw new UnsupportedOperationException("À écrire");
    }

    public static int[][] nouvelleMatrice(int[][] grille, int lignes, int colonnes, boolean torique) {
        throw new UnsupportedOperationException("À écrire");
    }

    public static void main(String[] args) {
        throw new UnsupportedOperationException("À écrire");
    }
}
