package td;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Scanner;

public class MastermindTexte {
    public static final int NBCASES = 5;
    public static final int NBCOUL = 4;
    public static final int NBESSAIS = 10;

    private static final Scanner CLAVIER = new Scanner(System.in);

    public static void afficheCombinaison(int[] combin) {
        String texte = "";
        for (int chiffre : combin) {
            texte = texte + chiffre;
        }
        System.out.println(texte);
    }

    public static void genereCombinaison(int[] combin, int nbcoul) {
        for (int position = 0; position < combin.length; position++) {
            combin[position] = new Random().nextInt(nbcoul);
        }
    }

    public static void getCombinaison(int[] combi, int nbcoul) {
        boolean correcte = false;
        while (!correcte) {
            System.out.println("Proposez une combinaison :");
            char[] lettres = CLAVIER.nextLine().toCharArray();
            correcte = lettres.length == combi.length;
            for (int position = 0; correcte && position < combi.length; position++) {
                combi[position] = Character.digit(lettres[position], nbcoul);
                correcte = combi[position] != -1;
            }
        }
    }

    public static int bienPlaces(int[] combi, int[] secret) {
        int compteur = 0;
        for (int position = 0; position < secret.length; position++) {
            if (combi[position] == secret[position]) {
                compteur++;
            }
        }
        return compteur;
    }

    public static int malPlaces(int[] combi, int[] secret) {
        List<Integer> réserve = new ArrayList<>();
        for (int chiffre : secret) {
            réserve.add(chiffre);
        }
        for (int chiffre : combi) {
            réserve.remove(Integer.valueOf(chiffre));
        }
        return secret.length - réserve.size() - bienPlaces(combi, secret);
    }

    public static boolean jouer(int nbcases, int nbcoul, int nbessais) {
        int[] secret = new int[nbcases];
        int[] proposition = new int[nbcases];
        genereCombinaison(secret, nbcoul);
        for (int essai = 0; essai < nbessais; essai++) {
            getCombinaison(proposition, nbcoul);
            if (bienPlaces(proposition, secret) == nbcases) {
                System.out.println("Félicitations, c'est gagné !");
                return true;
            }
            System.out.println("Bien placés : " + bienPlaces(proposition, secret));
            System.out.println("Mal placés : " + malPlaces(proposition, secret));
        }
        System.out.println("Dommage, c'est perdu.");
        return false;
    }

    public static void main(String[] args) {
        jouer(NBCASES, NBCOUL, NBESSAIS);
    }
}
