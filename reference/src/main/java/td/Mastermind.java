package td;

import java.util.Arrays;
import java.util.NoSuchElementException;
import java.util.Random;
import java.util.Scanner;

/** TD8, exercice 1 : deviner en douze coups un code de quatre pions de couleur. */
public class Mastermind {
    public static final int NB_COUPS = 12;
    public static final int TAILLE_CODE = 4;
    public static final int NB_COULEURS = 6;
    public static final int CASE_VIDE = -1;

    private static final Scanner CLAVIER = new Scanner(System.in);
    private static final Random HASARD = new Random();

    public enum Couleur {
        JAUNE,
        BLEU,
        ROUGE,
        VERT,
        ORANGE,
        VIOLET
    }

    public enum Placement {
        VIDE,
        BLANC,
        NOIR
    }

    /** Tire chaque pion au hasard : une couleur peut sortir plusieurs fois. */
    public static void encode(int[] codeSecret) {
        for (int j = 0; j < TAILLE_CODE; j++) {
            codeSecret[j] = HASARD.nextInt(NB_COULEURS);
        }
    }

    public static void afficherCodeSecret(int[] codeSecret) {
        System.out.println("Code secret :" + enTexte(codeSecret));
    }

    public static void initialiserPlateau(int[][] plateauJeu) {
        for (int[] ligne : plateauJeu) {
            Arrays.fill(ligne, CASE_VIDE);
        }
    }

    /** Affiche les coups déjà joués, un par ligne. */
    public static void afficherPlateau(int[][] plateauJeu) {
        for (int i = 0; i < NB_COUPS && plateauJeu[i][0] != CASE_VIDE; i++) {
            System.out.printf("    Coup %2d :%s%n", i + 1, enTexte(plateauJeu[i]));
        }
    }

    private static String enTexte(int[] pions) {
        String texte = "";
        for (int pion : pions) {
            texte += String.format("  %d %-6s", pion, Couleur.values()[pion]);
        }
        return texte;
    }

    public static void afficherCodePlacements(int[][] plateauPlacements, int numeroCoups) {
        int noires = compter(Placement.NOIR, plateauPlacements[numeroCoups]);
        int blanches = compter(Placement.BLANC, plateauPlacements[numeroCoups]);
        System.out.println("    fiches noires : " + noires + "   fiches blanches : " + blanches);
    }

    private static int compter(Placement placement, int[] fiches) {
        int nombre = 0;
        for (int fiche : fiches) {
            if (fiche == placement.ordinal()) {
                nombre++;
            }
        }
        return nombre;
    }

    /** Redemande une ligne entière tant qu'elle n'est pas faite de quatre chiffres de 0 à 5. */
    public static void saisieUtilisateur(int[][] plateauJeu, int numeroCoups) {
        System.out.print("Coup " + (numeroCoups + 1) + " sur " + NB_COUPS + " : ");
        String[] mots = lireMots();
        while (!estUnCoup(mots)) {
            System.out.print("Il faut quatre chiffres de 0 à 5, séparés par des espaces : ");
            mots = lireMots();
        }
        for (int j = 0; j < TAILLE_CODE; j++) {
            plateauJeu[numeroCoups][j] = Integer.parseInt(mots[j]);
        }
    }

    private static String[] lireMots() {
        return CLAVIER.nextLine().strip().split("\\s+");
    }

    private static boolean estUnCoup(String[] mots) {
        for (String mot : mots) {
            if (!mot.matches("[0-9]") || Integer.parseInt(mot) >= NB_COULEURS) {
                return false;
            }
        }
        return mots.length == TAILLE_CODE;
    }

    public static boolean estPresente(int coul, int[] codeSecret) {
        for (int pion : codeSecret) {
            if (pion == coul) {
                return true;
            }
        }
        return false;
    }

    public static boolean aGagne(int[][] plateauPlacements, int numeroCoups) {
        return compter(Placement.NOIR, plateauPlacements[numeroCoups]) == TAILLE_CODE;
    }

    /** Pose les fiches noires, puis les blanches. Un pion du code ne donne qu'une fiche : on le barre ensuite. */
    public static void decode(int[][] plateauJeu, int[][] plateauPlacements, int numeroCoups, int[] codeSecret) {
        int[] coup = plateauJeu[numeroCoups];
        int[] fiches = plateauPlacements[numeroCoups];
        int[] restants = codeSecret.clone();
        for (int j = 0; j < TAILLE_CODE; j++) {
            if (coup[j] == codeSecret[j]) {
                fiches[j] = Placement.NOIR.ordinal();
                restants[j] = CASE_VIDE;
            }
        }
        for (int j = 0; j < TAILLE_CODE; j++) {
            if (coup[j] != codeSecret[j] && estPresente(coup[j], restants)) {
                fiches[j] = Placement.BLANC.ordinal();
                barrer(coup[j], restants);
            }
        }
    }

    /** Retire un seul pion de cette couleur, qui doit être présente. */
    private static void barrer(int coul, int[] pions) {
        int j = 0;
        while (pions[j] != coul) {
            j++;
        }
        pions[j] = CASE_VIDE;
    }

    private static void jouer() {
        int[] codeSecret = new int[TAILLE_CODE];
        int[][] plateauJeu = new int[NB_COUPS][TAILLE_CODE];
        int[][] plateauPlacements = new int[NB_COUPS][TAILLE_CODE]; // rempli de 0, c'est-à-dire de VIDE
        encode(codeSecret);
        initialiserPlateau(plateauJeu);

        boolean gagne = false;
        for (int coup = 0; coup < NB_COUPS && !gagne; coup++) {
            saisieUtilisateur(plateauJeu, coup);
            decode(plateauJeu, plateauPlacements, coup, codeSecret);
            afficherCodePlacements(plateauPlacements, coup);
            gagne = aGagne(plateauPlacements, coup);
        }

        afficherPlateau(plateauJeu);
        afficherCodeSecret(codeSecret);
        System.out.println(gagne ? "Bravo, vous avez gagné !" : "Vous avez perdu.");
    }

    public static void main(String[] args) {
        System.out.println("""
                === MASTERMIND ===
                Devinez mes quatre pions. Une couleur peut servir plusieurs fois.
                Couleurs : 0 JAUNE, 1 BLEU, 2 ROUGE, 3 VERT, 4 ORANGE, 5 VIOLET. Exemple de coup : 0 3 3 5
                Fiche noire : un pion bien placé. Fiche blanche : une bonne couleur, mal placée.
                """);
        try {
            jouer();
        } catch (NoSuchElementException finDeLaSaisie) {
            System.out.println("\nPartie abandonnée.");
        }
    }
}
