package td;

import java.util.Scanner;

public class MastermindTexte {
    public static final int NBCASES = 5;
    public static final int NBCOUL = 4;
    public static final int NBESSAIS = 10;

    private static final Scanner CLAVIER = new Scanner(System.in);

    public static void afficheCombinaison(int[] combin) {
        for (int c : combin)
          System.out.print("<" + c + ">");
        System.out.println();
    }

    public static void genereCombinaison(int[] combin, int nbcoul) {
        for (int k = 0; k < combin.length; ++k)
          combin[k] = (int) Math.floor(Math.random() * nbcoul);
    }

    public static void getCombinaison(int[] combi, int nbcoul) {
        String s = CLAVIER.nextLine();
        while (!s.matches("[0-" + (nbcoul - 1) + "]+") || s.length() != combi.length)
          s = CLAVIER.nextLine();
        for (int k = 0; k < combi.length; ++k)
          combi[k] = Integer.valueOf(s.substring(k, k + 1));
    }

    public static int bienPlaces(int[] combi, int[] secret) {
        int total = combi.length;
        for (int k = 0; k < combi.length; ++k)
          if (combi[k] != secret[k]) --total;
        return total;
    }

    public static int malPlaces(int[] combi, int[] secret) {
        int[] stock = new int[10];
        int total = 0;
        for (int c : secret) ++stock[c];
        for (int c : combi)
          if (stock[c]-- > 0) ++total;
        return total - bienPlaces(combi, secret);
    }

    public static boolean jouer(int nbcases, int nbcoul, int nbessais) {
        int[] secret = new int[nbcases], essai = new int[nbcases];
        genereCombinaison(secret, nbcoul);
        for (int k = 0; k <= nbessais; ++k) {
          getCombinaison(essai, nbcoul);
          if (bienPlaces(essai, secret) == nbcases) {
            System.out.println("C'est gagné");
            return true;
          }
          System.out.println("-> " + bienPlaces(essai, secret) + " / " + malPlaces(essai, secret));
        }
        System.out.println("C'est perdu");
        return false;
    }

    public static void main(String[] args) {
        jouer(NBCASES, NBCOUL, NBESSAIS);
    }
}
