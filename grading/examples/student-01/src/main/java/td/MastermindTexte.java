package td;

import java.util.Arrays;
import java.util.Random;
import java.util.Scanner;

public class MastermindTexte {
    public static final int NBCASES = 5;
    public static final int NBCOUL = 4;
    public static final int NBESSAIS = 10;

    private static final Scanner CLAVIER = new Scanner(System.in);

    public static void afficheCombinaison(int[] combin) {
        System.out.println(Arrays.toString(combin));
    }

    public static void genereCombinaison(int[] combin, int nbcoul) {
        Random de = new Random();
        Arrays.setAll(combin, k -> de.nextInt(nbcoul));
    }

    public static void getCombinaison(int[] combi, int nbcoul) {
        String motif = "[0-" + (nbcoul - 1) + "]{" + combi.length + "}";
        while (true) {
            System.out.print("Ta combinaison > ");
            String ligne = CLAVIER.nextLine();
            if (ligne.matches(motif)) {
                Arrays.setAll(combi, k -> ligne.charAt(k) - '0');
                return;
            }
            System.out.println("Combinaison invalide.");
        }
    }

    public static int bienPlaces(int[] combi, int[] secret) {
        return MastermindOutils.identiques(combi, secret);
    }

    public static int malPlaces(int[] combi, int[] secret) {
        return MastermindOutils.communs(combi, secret) - bienPlaces(combi, secret);
    }

    public static boolean jouer(int nbcases, int nbcoul, int nbessais) {
        int[] secret = new int[nbcases];
        int[] combi = new int[nbcases];
        genereCombinaison(secret, nbcoul);
        for (int essai = 0; essai < nbessais; essai++) {
            getCombinaison(combi, nbcoul);
            if (Arrays.equals(combi, secret)) {
                System.out.println("Gagné !");
                return true;
            }
            System.out.printf("%d bien placé(s), %d mal placé(s)%n", bienPlaces(combi, secret), malPlaces(combi, secret));
        }
        System.out.println("Perdu !");
        afficheCombinaison(secret);
        return false;
    }

    public static void main(String[] args) {
        jouer(NBCASES, NBCOUL, NBESSAIS);
    }
}
