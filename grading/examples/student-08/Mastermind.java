package td;

import java.util.Scanner;

public class Mastermind {
    public static final int NB_COUPS = 12;
    public static final int TAILLE_CODE = 4;
    public static final int NB_COULEURS = 6;
    public static final int CASE_VIDE = -1;

    private static final Scanner CLAVIER = new Scanner(System.in);

    public enum Couleur { JAUNE, BLEU, ROUGE, VERT, ORANGE, VIOLET }

    public enum Placement { VIDE, BLANC, NOIR }

    public static void encode(int[] codeSecret) {
        for (int i = 0; i < 4; i++) {
        codeSecret[i] = (int) (Math.random() * 5);
        }
    }

    public static void afficherCodeSecret(int[] codeSecret) {
        System.out.println(codeSecret);
    }

    public static void initialiserPlateau(int[][] plateauJeu) {
        for (int i = 0; i < 12; i++) {
        for (int j = 0; j < 4; j++) {
        plateauJeu[i][j] = -1;
        }
        }
    }

    public static void afficherPlateau(int[][] plateauJeu) {
        for (int i = 0; i < 12; i++) {
        for (int j = 0; j < 4; j++) {
        System.out.print(plateauJeu[i][j] + " ");
        }
        System.out.println();
        }
    }

    public static void afficherCodePlacements(int[][] plateauPlacements, int numeroCoups) {
        throw new UnsupportedOperationException("À écrire");
    }

    public static void saisieUtilisateur(int[][] plateauJeu, int numeroCoups) {
        throw new UnsupportedOperationException("À écrire");
    }

    public static boolean estPresente(int coul, int[] codeSecret) {
        int i = 0;
        while (i < 4) {
        if (codeSecret[i] == coul) {
        return true;
        }
        }
        return false;
    }

    public static boolean aGagne(int[][] plateauPlacements, int numeroCoups) {
        throw new UnsupportedOperationException("À écrire");
    }

    public static void decode(int[][] plateauJeu, int[][] plateauPlacements, int numeroCoups, int[] codeSecret) {
        throw new UnsupportedOperationException("À écrire");
    }

    public static void main(String[] args) {
        throw new UnsupportedOperationException("À écrire");
    }
}
