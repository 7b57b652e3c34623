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
        codeSecret[0] = (int) (Math.random() * 6);
        codeSecret[1] = (int) (Math.random() * 6);
        codeSecret[2] = (int) (Math.random() * 6);
        codeSecret[3] = (int) (Math.random() * 6);
    }

    public static void afficherCodeSecret(int[] codeSecret) {
        System.out.println("code : " + codeSecret[0] + codeSecret[1] + codeSecret[2] + codeSecret[3]);
    }

    public static void initialiserPlateau(int[][] plateauJeu) {
        int[] vide = {CASE_VIDE, CASE_VIDE, CASE_VIDE, CASE_VIDE};
        for (int a = 0; a < 12; a++) {
            plateauJeu[a] = vide;
        }
    }

    public static void afficherPlateau(int[][] plateauJeu) {
        for (int a = 0; a < 12; a++) {
            System.out.println(plateauJeu[a][0] + " " + plateauJeu[a][1] + " " + plateauJeu[a][2] + " " + plateauJeu[a][3]);
        }
    }

    public static void afficherCodePlacements(int[][] plateauPlacements, int numeroCoups) {
        throw new UnsupportedOperationException("À écrire");
    }

    public static void saisieUtilisateur(int[][] plateauJeu, int numeroCoups) {
        throw new UnsupportedOperationException("À écrire");
    }

    public static boolean estPresente(int coul, int[] codeSecret) {
        for (int a = 0; a < 4; a++) {
            if (codeSecret[a] == coul) {
                return true;
            }
        }
        return false;
    }

    public static boolean aGagne(int[][] plateauPlacements, int numeroCoups) {
        int noirs = 0;
        for (int a = 0; a < 4; a++) {
            if (plateauPlacements[numeroCoups][a] == 2) {
                noirs++;
            }
        }
        return noirs == 4;
    }

    public static void decode(int[][] plateauJeu, int[][] plateauPlacements, int numeroCoups, int[] codeSecret) {
        for (int a = 0; a < 4; a++) {
            int pion = plateauJeu[numeroCoups][a];
            if (pion == codeSecret[a]) {
                plateauPlacements[numeroCoups][a] = 2;
            } else if (estPresente(pion, codeSecret)) {
                plateauPlacements[numeroCoups][a] = 1;
            }
        }
    }

    public static void main(String[] args) {
        throw new UnsupportedOperationException("À écrire");
    }
}
