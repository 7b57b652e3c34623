package td;

import java.util.Random;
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
        // comme srand(time(NULL))
        Random rand = new Random(System.currentTimeMillis());
        for (int i = 0; i < TAILLE_CODE; i++) {
            codeSecret[i] = rand.nextInt(NB_COULEURS);
        }
    }

    public static void afficherCodeSecret(int[] codeSecret) {
        for (int i = 0; i < TAILLE_CODE; i++) {
            System.out.print(Couleur.values()[codeSecret[i]] + " ");
        }
        System.out.println("");
    }

    public static void initialiserPlateau(int[][] plateauJeu) {
        for (int i = 0; i < NB_COUPS; i++) {
            plateauJeu[i] = new int[] {-1, -1, -1, -1};
        }
    }

    public static void afficherPlateau(int[][] plateauJeu) {
        for (int i = 0; i < NB_COUPS; i++) {
            for (int j = 0; j < TAILLE_CODE; j++) {
                System.out.print(plateauJeu[i][j] + "\t");
            }
            System.out.println("")
        }
    }

    public static void afficherCodePlacements(int[][] plateauPlacements, int numeroCoups) {
        for (int j = 0; j < TAILLE_CODE; j++) {
            System.out.print(Placement.values()[plateauPlacements[numeroCoups][j]] + ";");
        }
        System.out.println("");
    }

    public static void saisieUtilisateur(int[][] plateauJeu, int numeroCoups) {
        String saisie = "";
        while (saisie.matches("[0-5] [0-5] [0-5] [0-5]") == false) {
            System.out.println("Saisir le coup " + (numeroCoups + 1));
            saisie = CLAVIER.nextLine();
        }
        for (int j = 0; j < TAILLE_CODE; j++) {
            plateauJeu[numeroCoups][j] = Character.getNumericValue(saisie.charAt(j * 2));
        }
    }

    public static boolean estPresente(int coul, int[] codeSecret) {
        int i = 0;
        while (i < TAILLE_CODE && codeSecret[i] != coul) {
            i++;
        }
        return i < TAILLE_CODE;
    }

    public static boolean aGagne(int[][] plateauPlacements, int numeroCoups) {
        int[] l = plateauPlacements[numeroCoups];
        return l[0] == 2 && l[1] == 2 && l[2] == 2 && l[3] == 2;
    }

    public static void decode(int[][] plateauJeu, int[][] plateauPlacements, int numeroCoups, int[] codeSecret) {
        for (int j = 0; j < TAILLE_CODE; j++) {
            if (estPresente(plateauJeu[numeroCoups][j], codeSecret) == true) {
                plateauPlacements[numeroCoups][j] = Placement.BLANC.ordinal();
            }
            if (plateauJeu[numeroCoups][j] == codeSecret[j]) {
                plateauPlacements[numeroCoups][j] = Placement.NOIR.ordinal();
            }
        }
    }

    public static void main(String[] args) {
        int[] code = new int[4];
        int[][] plateau = new int[12][4];
        int[][] placements = new int[12][4];
        encode(code);
        afficherCodeSecret(code); // pour tester
        initialiserPlateau(plateau);
        int coup = -1;
        do {
            coup++;
            saisieUtilisateur(plateau, coup);
            decode(plateau, placements, coup, code);
            afficherCodePlacements(placements, coup);
        } while (coup < 11 && aGagne(placements, coup) == false);
        if (aGagne(placements, coup) == true) {
            System.out.println("Tu as gagné");
        } else {
            System.out.println("Tu as perdu");
        }
    }
}
