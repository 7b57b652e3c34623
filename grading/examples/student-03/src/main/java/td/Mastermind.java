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
        Random generateur = new Random();
        for (int position = 0; position < TAILLE_CODE; position++) {
            codeSecret[position] = generateur.nextInt(NB_COULEURS);
        }
    }

    public static void afficherCodeSecret(int[] codeSecret) {
        System.out.print("Le code est :");
        for (int couleur : codeSecret) {
            System.out.print(" " + Couleur.values()[couleur].name().toLowerCase());
        }
        System.out.println();
    }

    public static void initialiserPlateau(int[][] plateauJeu) {
        for (int ligne = 0; ligne < NB_COUPS; ligne++) {
            for (int colonne = 0; colonne < TAILLE_CODE; colonne++) {
                plateauJeu[ligne][colonne] = CASE_VIDE;
            }
        }
    }

    public static void afficherPlateau(int[][] plateauJeu) {
        for (int[] ligne : plateauJeu) {
            for (int couleur : ligne) {
                if (couleur == CASE_VIDE) {
                    System.out.print("( )");
                } else {
                    System.out.print("(" + couleur + ")");
                }
            }
            System.out.println();
        }
    }

    public static void afficherCodePlacements(int[][] plateauPlacements, int numeroCoups) {
        int[] quantités = new int[3];
        for (int placement : plateauPlacements[numeroCoups]) {
            quantités[placement]++;
        }
        System.out.println("Noirs : " + quantités[2] + ", blancs : " + quantités[1]);
    }

    public static void saisieUtilisateur(int[][] plateauJeu, int numeroCoups) {
        Scanner lecteur = new Scanner(System.in);
        System.out.println("À vous de jouer :");
        String réponse = lecteur.nextLine();
        while (!réponse.matches("[0-5] [0-5] [0-5] [0-5]")) {
            System.out.println("Je n'ai pas compris, réessayez :");
            réponse = lecteur.nextLine();
        }
        String[] morceaux = réponse.split(" ");
        for (int position = 0; position < TAILLE_CODE; position++) {
            plateauJeu[numeroCoups][position] = Integer.parseInt(morceaux[position]);
        }
        lecteur.close(); // sinon Eclipse met un avertissement
    }

    public static boolean estPresente(int coul, int[] codeSecret) {
        boolean trouvée = false;
        for (int couleur : codeSecret) {
            if (couleur == coul) {
                trouvée = true;
            }
        }
        return trouvée;
    }

    public static boolean aGagne(int[][] plateauPlacements, int numeroCoups) {
        for (int placement : plateauPlacements[numeroCoups]) {
            if (placement != Placement.NOIR.ordinal()) {
                return false;
            }
        }
        return true;
    }

    public static void decode(int[][] plateauJeu, int[][] plateauPlacements, int numeroCoups, int[] codeSecret) {
        int[] proposition = plateauJeu[numeroCoups];
        boolean[] utilisé = new boolean[TAILLE_CODE];
        // d'abord les noirs
        for (int position = 0; position < TAILLE_CODE; position++) {
            if (proposition[position] == codeSecret[position]) {
                plateauPlacements[numeroCoups][position] = Placement.NOIR.ordinal();
                utilisé[position] = true;
            }
        }
        // ensuite les blancs
        for (int position = 0; position < TAILLE_CODE; position++) {
            for (int autre = 0; autre < TAILLE_CODE; autre++) {
                boolean libre = plateauPlacements[numeroCoups][position] == Placement.VIDE.ordinal();
                if (libre && !utilisé[autre] && proposition[position] == codeSecret[autre]) {
                    plateauPlacements[numeroCoups][position] = Placement.BLANC.ordinal();
                    utilisé[autre] = true;
                }
            }
        }
    }

    public static void main(String[] args) {
        int[] codeSecret = new int[TAILLE_CODE];
        int[][] plateauJeu = new int[NB_COUPS][TAILLE_CODE];
        int[][] plateauPlacements = new int[NB_COUPS][TAILLE_CODE];
        encode(codeSecret);
        initialiserPlateau(plateauJeu);
        for (int numéro = 0; numéro < NB_COUPS; numéro++) {
            saisieUtilisateur(plateauJeu, numéro);
            decode(plateauJeu, plateauPlacements, numéro, codeSecret);
            afficherPlateau(plateauJeu);
            afficherCodePlacements(plateauPlacements, numéro);
            if (aGagne(plateauPlacements, numéro)) {
                System.out.println("Félicitations, c'est gagné !");
                System.exit(0);
            }
        }
        System.out.println("Dommage, c'est perdu.");
        afficherCodeSecret(codeSecret);
    }
}
