package td;

import java.util.Scanner;

public class JeuDeLaVie {
    private static final Scanner ENTREE = new Scanner(System.in);

    public static void initialiser(int[][] grille, int lignes, int colonnes) {
        for (int ligne = 0; ligne < lignes; ligne++) {
            for (int colonne = 0; colonne < colonnes; colonne++) {
                grille[ligne][colonne] = Integer.parseInt(ENTREE.next());
            }
        }
    }

    public static void afficher(int[][] grille, int lignes, int colonnes) {
        for (int[] ligne : grille) {
            for (int cellule : ligne) {
                System.out.print(cellule == 1 ? "●" : "○");
            }
            System.out.println();
        }
    }

    public static int voisinsFinis(int[][] grille, int lignes, int colonnes, int i, int j) {
        int compteur = -grille[i][j];
        for (int ligne = i - 1; ligne <= i + 1; ligne++) {
            for (int colonne = j - 1; colonne <= j + 1; colonne++) {
                try {
                    compteur += grille[ligne][colonne];
                } catch (ArrayIndexOutOfBoundsException e) {
                    // on est en dehors de la grille
                }
            }
        }
        return compteur;
    }

    public static int voisinsToriques(int[][] grille, int lignes, int colonnes, int i, int j) {
        int compteur = -grille[i][j];
        for (int ligne = i - 1; ligne <= i + 1; ligne++) {
            for (int colonne = j - 1; colonne <= j + 1; colonne++) {
                compteur += grille[(ligne + lignes) % lignes][(colonne + colonnes) % colonnes];
            }
        }
        return compteur;
    }

    public static int nouvelleValeur(int valeur, int voisins) {
        if (voisins < 2 || voisins > 3) {
            return 0;
        } else if (voisins == 3) {
            return 1;
        } else {
            return valeur;
        }
    }

    public static int[][] nouvelleMatrice(int[][] grille, int lignes, int colonnes, boolean torique) {
        int[][] résultat = new int[lignes][colonnes];
        for (int i = 0; i < lignes; i++) {
            for (int j = 0; j < colonnes; j++) {
                int voisins = voisinsFinis(grille, lignes, colonnes, i, j);
                if (torique) {
                    voisins = voisinsToriques(grille, lignes, colonnes, i, j);
                }
                résultat[i][j] = nouvelleValeur(grille[i][j], voisins);
            }
        }
        return résultat;
    }

    public static void main(String[] args) {
        int lignes = ENTREE.nextInt();
        int colonnes = ENTREE.nextInt();
        int[][] grille = new int[lignes][colonnes];
        initialiser(grille, lignes, colonnes);
        int nombreDeTours = ENTREE.nextInt();
        int type = ENTREE.nextInt();
        afficher(grille, lignes, colonnes);
        for (int tour = 1; tour <= nombreDeTours; tour++) {
            grille = nouvelleMatrice(grille, lignes, colonnes, type == 1);
            System.out.println("Après " + tour + " tour(s) :");
            afficher(grille, lignes, colonnes);
        }
    }
}
