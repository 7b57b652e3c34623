package td;

import java.util.Arrays;
import java.util.Random;
import java.util.Scanner;

public class Mastermind {
    public static final int NB_COUPS = 12;
    public static final int TAILLE_CODE = 4;
    public static final int NB_COULEURS = 6;
    public static final int CASE_VIDE = -1;

    private static final Scanner CLAVIER = new Scanner(System.in);
    private static final Random DE = new Random();

    public enum Couleur { JAUNE, BLEU, ROUGE, VERT, ORANGE, VIOLET }

    public enum Placement { VIDE, BLANC, NOIR }

    public static void encode(int[] codeSecret) {
        Arrays.setAll(codeSecret, k -> DE.nextInt(NB_COULEURS));
    }

    public static void afficherCodeSecret(int[] codeSecret) {
        for (int pion : codeSecret) {
            System.out.printf("%-8s", pion == CASE_VIDE ? "_" : Couleur.values()[pion]);
        }
        System.out.println();
    }

    public static void initialiserPlateau(int[][] plateauJeu) {
        Arrays.setAll(plateauJeu, i -> new int[] {CASE_VIDE, CASE_VIDE, CASE_VIDE, CASE_VIDE});
    }

    // le premier coup est en bas, comme sur le vrai jeu
    public static void afficherPlateau(int[][] plateauJeu) {
        for (int i = NB_COUPS - 1; i >= 0; i--) {
            afficherCodeSecret(plateauJeu[i]);
        }
    }

    public static void afficherCodePlacements(int[][] plateauPlacements, int numeroCoups) {
        for (int fiche : plateauPlacements[numeroCoups]) {
            System.out.print(".ox".charAt(fiche));
        }
        System.out.println("  (x : bien placé, o : mal placé)");
    }

    public static void saisieUtilisateur(int[][] plateauJeu, int numeroCoups) {
        String ligne;
        do {
            System.out.print("Quatre couleurs de 0 à 5 > ");
            ligne = CLAVIER.nextLine();
        } while (!ligne.matches("[0-5]( [0-5]){3}"));
        plateauJeu[numeroCoups] = Arrays.stream(ligne.split(" ")).mapToInt(Integer::parseInt).toArray();
    }

    public static boolean estPresente(int coul, int[] codeSecret) {
        return Arrays.stream(codeSecret).anyMatch(pion -> pion == coul);
    }

    public static boolean aGagne(int[][] plateauPlacements, int numeroCoups) {
        return Arrays.stream(plateauPlacements[numeroCoups]).allMatch(fiche -> fiche == Placement.NOIR.ordinal());
    }

    public static void decode(int[][] plateauJeu, int[][] plateauPlacements, int numeroCoups, int[] codeSecret) {
        int noirs = MastermindOutils.identiques(plateauJeu[numeroCoups], codeSecret);
        int communs = MastermindOutils.communs(plateauJeu[numeroCoups], codeSecret);
        Arrays.fill(plateauPlacements[numeroCoups], 0, noirs, Placement.NOIR.ordinal());
        Arrays.fill(plateauPlacements[numeroCoups], noirs, communs, Placement.BLANC.ordinal());
    }

    public static void main(String[] args) {
        int[] secret = new int[TAILLE_CODE];
        int[][] jeu = new int[NB_COUPS][TAILLE_CODE];
        int[][] fiches = new int[NB_COUPS][TAILLE_CODE];
        encode(secret);
        initialiserPlateau(jeu);
        for (int coup = 0; coup < NB_COUPS; coup++) {
            saisieUtilisateur(jeu, coup);
            decode(jeu, fiches, coup, secret);
            afficherPlateau(jeu);
            afficherCodePlacements(fiches, coup);
            if (aGagne(fiches, coup)) {
                System.out.println("Gagné en " + (coup + 1) + " coups !");
                return;
            }
        }
        System.out.print("Perdu ! Le code était ");
        afficherCodeSecret(secret);
    }
}
