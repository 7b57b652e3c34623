package td;

import java.util.Arrays;
import java.util.Random;

/** TD8, exercice 2 : des moutons broutent, se battent et meurent de faim, jusqu'au dernier. */
public class Moutons {
    public static final int N = 10;
    public static final int NB_MOUTONS = 12;

    public static final char MOUTON = 'M';
    public static final char HERBE = 'H';
    public static final char VIDE = ' ';

    public static final int NORD = 0;
    public static final int SUD = 1;
    public static final int EST = 2;
    public static final int OUEST = 3;

    // Ce qu'un pas ajoute à i et à j, pour NORD, SUD, EST et OUEST.
    private static final int[] PAS_I = {-1, 1, 0, 0};
    private static final int[] PAS_J = {0, 0, 1, -1};

    private static final Random HASARD = new Random();

    /** Sème l'herbe, puis tire des cases jusqu'à avoir placé tous les moutons. */
    public static void initChamp(int[][] champ, int taille) {
        for (int[] ligne : champ) {
            Arrays.fill(ligne, HERBE);
        }
        int places = 0;
        while (places < NB_MOUTONS) {
            int i = HASARD.nextInt(taille);
            int j = HASARD.nextInt(taille);
            if (champ[i][j] == HERBE) {
                champ[i][j] = MOUTON;
                places++;
            }
        }
    }

    /** L'herbe est dessinée par un point, pour que les moutons se voient de loin. */
    public static void afficherChamp(int[][] champ, int taille) {
        String cloture = "+" + "--".repeat(taille) + "-+";
        System.out.println(cloture);
        for (int[] ligne : champ) {
            String texte = "| ";
            for (int contenu : ligne) {
                texte += contenu == HERBE ? ". " : (char) contenu + " ";
            }
            System.out.println(texte + "|");
        }
        System.out.println(cloture);
    }

    public static int bouge() {
        return HASARD.nextInt(PAS_I.length);
    }

    /** Dit si un pas dans la direction dep, depuis la case (i, j), reste dans le champ. */
    public static boolean verifGrille(int dep, int i, int j, int taille) {
        int ligne = i + PAS_I[dep];
        int colonne = j + PAS_J[dep];
        return ligne >= 0 && ligne < taille && colonne >= 0 && colonne < taille;
    }

    public static boolean herbeAutour(int[][] champ, int i, int j, int taille) {
        for (int dep = NORD; dep <= OUEST; dep++) {
            if (verifGrille(dep, i, j, taille) && champ[i + PAS_I[dep]][j + PAS_J[dep]] == HERBE) {
                return true;
            }
        }
        return false;
    }

    /** Joue un tour : les moutons bougent l'un après l'autre, et l'attaquant gagne toujours le combat. */
    public static void evolue(int[][] champ, int taille) {
        // Sans ce tableau, un mouton parti vers le sud ou l'est serait rencontré une seconde fois.
        boolean[][] dejaBouge = new boolean[taille][taille];
        for (int i = 0; i < taille; i++) {
            for (int j = 0; j < taille; j++) {
                if (champ[i][j] == MOUTON && !dejaBouge[i][j]) {
                    deplacer(champ, dejaBouge, i, j, taille);
                }
            }
        }
    }

    private static void deplacer(int[][] champ, boolean[][] dejaBouge, int i, int j, int taille) {
        int dep;
        do {
            dep = bouge();
        } while (!verifGrille(dep, i, j, taille));
        int ligne = i + PAS_I[dep];
        int colonne = j + PAS_J[dep];

        champ[i][j] = VIDE;
        boolean survit = champ[ligne][colonne] != VIDE || herbeAutour(champ, ligne, colonne, taille);
        if (survit) {
            champ[ligne][colonne] = MOUTON;
            dejaBouge[ligne][colonne] = true;
        }
    }

    public static int compterMouton(int[][] champ, int taille) {
        int nombre = 0;
        for (int i = 0; i < taille; i++) {
            for (int j = 0; j < taille; j++) {
                if (champ[i][j] == MOUTON) {
                    nombre++;
                }
            }
        }
        return nombre;
    }

    /** Joue tant qu'il reste des rivaux. Les derniers peuvent mourir de faim ensemble. */
    public static void tournoi(int[][] champ, int taille) {
        montrer(champ, taille);
        while (compterMouton(champ, taille) > 1) {
            Terminal.attendre(400);
            evolue(champ, taille);
            montrer(champ, taille);
        }
    }

    private static void montrer(int[][] champ, int taille) {
        Terminal.effacer();
        System.out.println("La guerre des moutons (M : mouton, . : herbe)");
        afficherChamp(champ, taille);
        System.out.println("Moutons en vie : " + compterMouton(champ, taille));
    }

    public static void main(String[] args) {
        int[][] champ = new int[N][N];
        initChamp(champ, N);
        tournoi(champ, N);
        System.out.println(compterMouton(champ, N) == 1 ? "Le dernier mouton a gagné !" : "Aucun mouton n'a survécu.");
    }
}
