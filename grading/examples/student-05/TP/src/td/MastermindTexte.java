package td;

import java.util.Random;
import java.util.Scanner;

public class MastermindTexte {
    public static final int NBCASES = 5;
    public static final int NBCOUL = 4;
    public static final int NBESSAIS = 10;

    private static final Scanner CLAVIER = new Scanner(System.in);

    public static void afficheCombinaison(int[] combin) {
        for (int i = 0; i < combin.length; i++) {
            System.out.print(combin[i] + " ");
        }
        System.out.println("");
    }

    public static void genereCombinaison(int[] combin, int nbcoul) {
        Random rand = new Random(System.currentTimeMillis());
        for (int i = 0; i < combin.length; i++) {
            combin[i] = rand.nextInt(nbcoul);
        }
    }

    public static void getCombinaison(int[] combi, int nbcoul) {
        throw new UnsupportedOperationException("À écrire");
    }

    public static int bienPlaces(int[] combi, int[] secret) {
        int nb = 0;
        for (int i = 0; i < combi.length; i++) {
            if (combi[i] == secret[i]) nb++;
        }
        return nb;
    }

    public static int malPlaces(int[] combi, int[] secret) {
        throw new UnsupportedOperationException("À écrire");
    }

    public static boolean jouer(int nbcases, int nbcoul, int nbessais) {
        throw new UnsupportedOperationException("À écrire");
    }

    public static void main(String[] args) {
        jouer(NBCASES, NBCOUL, NBESSAIS);
    }
}
