package td;

import java.util.Scanner;

public class MastermindTexte {
    public static final int NBCASES = 5;
    public static final int NBCOUL = 4;
    public static final int NBESSAIS = 10;

    private static final Scanner CLAVIER = new Scanner(System.in);

    public static void afficheCombinaison(int[] combin) {
        throw new UnsupportedOperationException("À écrire");
    }

    public static void genereCombinaison(int[] combin, int nbcoul) {
        throw new UnsupportedOperationException("À écrire");
    }

    public static void getCombinaison(int[] combi, int nbcoul) {
        throw new UnsupportedOperationException("À écrire");
    }

    public static int bienPlaces(int[] combi, int[] secret) {
        throw new UnsupportedOperationException("À écrire");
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
