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

    static final String LETTRES = "JBRVOM"; // M comme mauve

    public static void encode(int[] codeSecret) {
        for (int k = 0; k < codeSecret.length; ++k)
          codeSecret[k] = (int) Math.floor(Math.random() * NB_COULEURS);
    }

    public static void afficherCodeSecret(int[] codeSecret) {
        for (int c : codeSecret)
          System.out.print(LETTRES.charAt(c));
        System.out.println();
    }

    public static void initialiserPlateau(int[][] plateauJeu) {
        for (int[] rang : plateauJeu)
          java.util.Arrays.fill(rang, CASE_VIDE);
    }

    public static void afficherPlateau(int[][] plateauJeu) {
        int k = 0;
        while (k < NB_COUPS && plateauJeu[k][0] >= 0)
          afficherCodeSecret(plateauJeu[k++]);
    }

    public static void afficherCodePlacements(int[][] plateauPlacements, int numeroCoups) {
        String noirs = "", blancs = "";
        for (int p : plateauPlacements[numeroCoups]) {
          if (p == 2) noirs += "#";
          if (p == 1) blancs += "o";
        }
        System.out.println("-> " + noirs + blancs);
    }

    public static void saisieUtilisateur(int[][] plateauJeu, int numeroCoups) {
        for (;;) {
          String[] t = CLAVIER.nextLine().split(" ");
          int bons = 0;
          for (String s : t)
            if (s.length() == 1 && "012345".contains(s)) ++bons;
          if (t.length == 4 && bons == 4) {
            for (int k = 0; k < 4; ++k)
              plateauJeu[numeroCoups][k] = Integer.valueOf(t[k]);
            return;
          }
          System.out.println("non");
        }
    }

    public static boolean estPresente(int coul, int[] codeSecret) {
        return java.util.Arrays.toString(codeSecret).contains("" + coul);
    }

    public static boolean aGagne(int[][] plateauPlacements, int numeroCoups) {
        return !estPresente(0, plateauPlacements[numeroCoups]) && !estPresente(1, plateauPlacements[numeroCoups]);
    }

    public static void decode(int[][] plateauJeu, int[][] plateauPlacements, int numeroCoups, int[] codeSecret) {
        int[] stock = new int[NB_COULEURS];
        int[] essai = plateauJeu[numeroCoups];
        for (int k = 0; k < 4; ++k)
          if (essai[k] == codeSecret[k]) plateauPlacements[numeroCoups][k] = 2;
          else ++stock[codeSecret[k]];
        for (int k = 0; k < 4; ++k)
          if (essai[k] != codeSecret[k] && stock[essai[k]]-- > 0) plateauPlacements[numeroCoups][k] = 1;
    }

    public static void main(String[] args) {
        int[] secret = new int[4];
        int[][] essais = new int[NB_COUPS][4], fiches = new int[NB_COUPS][4];
        initialiserPlateau(essais);
        encode(secret);
        String fin = "C'est perdu";
        for (int k = 0; k < NB_COUPS; ++k) {
          saisieUtilisateur(essais, k);
          decode(essais, fiches, k, secret);
          afficherCodePlacements(fiches, k);
          if (aGagne(fiches, k)) {
            fin = "C'est gagné";
            break;
          }
        }
        System.out.println(fin);
    }
}
