package td;

import java.nio.charset.StandardCharsets;
import java.util.InputMismatchException;
import java.util.Scanner;

/** TD8, exercice 3 : le jeu de la vie de Conway. Se lance avec {@code java td.JeuDeLaVie < planeur.txt}. */
public class JeuDeLaVie {
    private static final int TAILLE_MAX = 500;
    private static final int TOURS_MAX = 1_000_000;

    // Un seul Scanner : il lit le fichier en avance, et un second ne trouverait plus rien.
    private static final Scanner ENTREE = new Scanner(System.in, StandardCharsets.UTF_8);

    public static void initialiser(int[][] grille, int lignes, int colonnes) {
        for (int i = 0; i < lignes; i++) {
            grille[i] = lireEntiers("la ligne " + (i + 1) + " de la grille", colonnes, 0, 1);
        }
    }

    /** Lit une ligne d'entiers de min à max. Le texte « quoi » la désigne dans les messages d'erreur. */
    private static int[] lireEntiers(String quoi, int combien, int min, int max) {
        String[] mots = lireLigne(quoi).split("\\s+");
        if (mots.length != combien) {
            throw new InputMismatchException(
                    "pour " + quoi + ", il faut " + combien + " valeur(s), et la ligne lue en a " + mots.length);
        }
        int[] entiers = new int[combien];
        for (int k = 0; k < combien; k++) {
            if (!estEntre(mots[k], min, max)) {
                throw new InputMismatchException(
                        "pour " + quoi + ", la valeur " + (k + 1) + " doit être un entier de " + min + " à " + max);
            }
            entiers[k] = Integer.parseInt(mots[k]);
        }
        return entiers;
    }

    private static boolean estEntre(String mot, int min, int max) {
        return mot.matches("[0-9]{1,9}") && Integer.parseInt(mot) >= min && Integer.parseInt(mot) <= max;
    }

    /** Renvoie la prochaine ligne qui n'est pas vide. */
    private static String lireLigne(String quoi) {
        while (ENTREE.hasNextLine()) {
            // Le Bloc-notes et PowerShell ajoutent parfois des caractères invisibles.
            String ligne = ENTREE.nextLine().replaceAll("^[\\uFEFF\\uFFFD]+|\\x00", "");
            if (!ligne.isBlank()) {
                return ligne.strip();
            }
        }
        throw new InputMismatchException("il manque " + quoi);
    }

    public static void afficher(int[][] grille, int lignes, int colonnes) {
        for (int i = 0; i < lignes; i++) {
            String texte = "";
            for (int j = 0; j < colonnes; j++) {
                texte += grille[i][j] == 1 ? " #" : " .";
            }
            System.out.println(texte);
        }
    }

    /** Additionne le carré 3 x 3 centré sur (i, j), coupé aux bords, puis retire la case elle-même. */
    public static int voisinsFinis(int[][] grille, int lignes, int colonnes, int i, int j) {
        int somme = 0;
        for (int ligne = Math.max(i - 1, 0); ligne <= Math.min(i + 1, lignes - 1); ligne++) {
            for (int colonne = Math.max(j - 1, 0); colonne <= Math.min(j + 1, colonnes - 1); colonne++) {
                somme += grille[ligne][colonne];
            }
        }
        return somme - grille[i][j];
    }

    /** Comme voisinsFinis, mais ce qui dépasse d'un bord revient par le bord opposé. */
    public static int voisinsToriques(int[][] grille, int lignes, int colonnes, int i, int j) {
        int somme = 0;
        for (int ligne = i - 1; ligne <= i + 1; ligne++) {
            for (int colonne = j - 1; colonne <= j + 1; colonne++) {
                // -1 % 10 vaut -1, alors que Math.floorMod(-1, 10) vaut 9.
                somme += grille[Math.floorMod(ligne, lignes)][Math.floorMod(colonne, colonnes)];
            }
        }
        return somme - grille[i][j];
    }

    public static int nouvelleValeur(int valeur, int voisins) {
        boolean vivante = voisins == 3 || (valeur == 1 && voisins == 2);
        return vivante ? 1 : 0;
    }

    /** Remplit une autre grille, car toutes les cases changent en même temps. */
    public static int[][] nouvelleMatrice(int[][] grille, int lignes, int colonnes, boolean torique) {
        int[][] suivante = new int[lignes][colonnes];
        for (int i = 0; i < lignes; i++) {
            for (int j = 0; j < colonnes; j++) {
                int voisins = torique
                        ? voisinsToriques(grille, lignes, colonnes, i, j)
                        : voisinsFinis(grille, lignes, colonnes, i, j);
                suivante[i][j] = nouvelleValeur(grille[i][j], voisins);
            }
        }
        return suivante;
    }

    private static void simuler() {
        int[] dimensions = lireEntiers("la taille (lignes colonnes)", 2, 1, TAILLE_MAX);
        int lignes = dimensions[0];
        int colonnes = dimensions[1];
        int[][] grille = new int[lignes][colonnes];
        initialiser(grille, lignes, colonnes);
        int tours = lireEntiers("le nombre de tours, après la grille", 1, 0, TOURS_MAX)[0];
        boolean torique = lireEntiers("le type de grille (0 : fermée, 1 : torique)", 1, 0, 1)[0] == 1;
        if (torique && Math.min(lignes, colonnes) < 3) {
            throw new InputMismatchException("une grille torique a au moins 3 lignes et 3 colonnes");
        }

        montrer(grille, lignes, colonnes, 0);
        for (int generation = 1; generation <= tours; generation++) {
            Terminal.attendre(200);
            grille = nouvelleMatrice(grille, lignes, colonnes, torique);
            montrer(grille, lignes, colonnes, generation);
        }
    }

    private static void montrer(int[][] grille, int lignes, int colonnes, int generation) {
        Terminal.effacer();
        System.out.println("Génération " + generation);
        afficher(grille, lignes, colonnes);
    }

    public static void main(String[] args) {
        try {
            simuler();
        } catch (InputMismatchException erreur) {
            System.err.println("Fichier incorrect : " + erreur.getMessage() + ".");
            System.exit(1);
        }
    }
}
