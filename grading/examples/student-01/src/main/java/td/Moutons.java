package td;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;

public class Moutons {
    public static final int N = 10, NB_MOUTONS = 12;
    public static final char MOUTON = 'M', HERBE = 'H', VIDE = ' ';
    public static final int NORD = 0, SUD = 1, EST = 2, OUEST = 3;

    record Case(int i, int j) {
        Case vers(int dep) {
            return switch (dep) {
                case NORD -> new Case(i - 1, j);
                case SUD -> new Case(i + 1, j);
                case EST -> new Case(i, j + 1);
                default -> new Case(i, j - 1);
            };
        }
    }

    private static List<Case> chercher(int[][] champ, char contenu) {
        List<Case> cases = new ArrayList<>();
        for (int i = 0; i < champ.length; i++) {
            for (int j = 0; j < champ.length; j++) {
                if (champ[i][j] == contenu) {
                    cases.add(new Case(i, j));
                }
            }
        }
        return cases;
    }

    public static void initChamp(int[][] champ, int taille) {
        for (int[] ligne : champ) {
            Arrays.fill(ligne, HERBE);
        }
        List<Case> cases = chercher(champ, HERBE);
        Collections.shuffle(cases);
        cases.subList(0, NB_MOUTONS).forEach(c -> champ[c.i][c.j] = MOUTON);
    }

    public static void afficherChamp(int[][] champ, int taille) {
        for (int[] ligne : champ) {
            for (int c : ligne) {
                System.out.print(c == MOUTON ? "\033[47m  " : c == HERBE ? "\033[42m  " : "\033[43m  ");
            }
            System.out.println("\033[0m");
        }
    }

    public static int bouge() {
        return ThreadLocalRandom.current().nextInt(4);
    }

    public static boolean verifGrille(int dep, int i, int j, int taille) {
        Case c = new Case(i, j).vers(dep);
        return Math.min(c.i, c.j) >= 0 && Math.max(c.i, c.j) < taille;
    }

    public static boolean herbeAutour(int[][] champ, int i, int j, int taille) {
        for (int dep : new int[] {NORD, SUD, EST, OUEST}) {
            Case c = new Case(i, j).vers(dep);
            if (verifGrille(dep, i, j, taille) && champ[c.i][c.j] == HERBE) {
                return true;
            }
        }
        return false;
    }

    // celui qui arrive sur un autre mouton perd le combat
    public static void evolue(int[][] champ, int taille) {
        for (Case depart : chercher(champ, MOUTON)) {
            int dep = bouge();
            while (!verifGrille(dep, depart.i, depart.j, taille)) {
                dep = bouge();
            }
            Case c = depart.vers(dep);
            champ[depart.i][depart.j] = VIDE;
            if (champ[c.i][c.j] == HERBE || herbeAutour(champ, c.i, c.j, taille)) {
                champ[c.i][c.j] = MOUTON;
            }
        }
    }

    public static int compterMouton(int[][] champ, int taille) {
        return chercher(champ, MOUTON).size();
    }

    public static void tournoi(int[][] champ, int taille) {
        while (compterMouton(champ, taille) >= 2) {
            evolue(champ, taille);
            Terminal.effacer();
            afficherChamp(champ, taille);
            Terminal.attendre(500);
        }
    }

    public static void main(String[] args) {
        int[][] champ = new int[N][N];
        initChamp(champ, N);
        tournoi(champ, N);
    }
}
