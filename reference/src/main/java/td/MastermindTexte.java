package td;

import java.util.NoSuchElementException;
import java.util.Random;
import java.util.Scanner;

/** TP3, partie 1 : un Mastermind à chiffres, dont trois constantes règlent la difficulté. */
public class MastermindTexte {
    public static final int NBCASES = 5;
    public static final int NBCOUL = 4;
    public static final int NBESSAIS = 10;

    private static final Scanner CLAVIER = new Scanner(System.in);
    private static final Random HASARD = new Random();

    public static void afficheCombinaison(int[] combin) {
        for (int pion : combin) {
            System.out.print(pion);
        }
        System.out.println();
    }

    public static void genereCombinaison(int[] combin, int nbcoul) {
        for (int j = 0; j < combin.length; j++) {
            combin[j] = HASARD.nextInt(nbcoul);
        }
    }

    /** Redemande une ligne tant qu'elle n'a pas la bonne longueur et des chiffres permis. */
    public static void getCombinaison(int[] combi, int nbcoul) {
        String ligne = CLAVIER.nextLine().strip();
        while (!estValide(ligne, combi.length, nbcoul)) {
            System.out.print("Il faut " + combi.length + " chiffres de 0 à " + (nbcoul - 1) + ", sans espace : ");
            ligne = CLAVIER.nextLine().strip();
        }
        for (int j = 0; j < combi.length; j++) {
            combi[j] = ligne.charAt(j) - '0';
        }
    }

    private static boolean estValide(String ligne, int nbcases, int nbcoul) {
        for (char caractere : ligne.toCharArray()) {
            int chiffre = caractere - '0';
            if (chiffre < 0 || chiffre >= nbcoul) {
                return false;
            }
        }
        return ligne.length() == nbcases;
    }

    public static int bienPlaces(int[] combi, int[] secret) {
        int nombre = 0;
        for (int j = 0; j < combi.length; j++) {
            if (combi[j] == secret[j]) {
                nombre++;
            }
        }
        return nombre;
    }

    /** Forme toutes les paires de pions de même couleur, puis retire celles qui sont bien placées. */
    public static int malPlaces(int[] combi, int[] secret) {
        boolean[] dejaPris = new boolean[secret.length];
        int paires = 0;
        for (int pion : combi) {
            for (int j = 0; j < secret.length; j++) {
                if (!dejaPris[j] && secret[j] == pion) {
                    dejaPris[j] = true;
                    paires++;
                    break;
                }
            }
        }
        return paires - bienPlaces(combi, secret);
    }

    /** Joue une partie, et dit si elle est gagnée. */
    public static boolean jouer(int nbcases, int nbcoul, int nbessais) {
        int[] secret = new int[nbcases];
        int[] combi = new int[nbcases];
        genereCombinaison(secret, nbcoul);
        System.out.println("Trouvez mes " + nbcases + " chiffres, de 0 à " + (nbcoul - 1) + ". Tapez-les sans espace.");

        for (int essai = 1; essai <= nbessais; essai++) {
            System.out.print("Essai " + essai + " sur " + nbessais + " : ");
            getCombinaison(combi, nbcoul);
            int bien = bienPlaces(combi, secret);
            if (bien == nbcases) {
                System.out.println("Bravo, vous avez gagné !");
                return true;
            }
            System.out.println("    bien placés : " + bien + "   mal placés : " + malPlaces(combi, secret));
        }
        System.out.print("Vous avez perdu. Il fallait trouver ");
        afficheCombinaison(secret);
        return false;
    }

    public static void main(String[] args) {
        try {
            jouer(NBCASES, NBCOUL, NBESSAIS);
        } catch (NoSuchElementException finDeLaSaisie) {
            System.out.println("\nPartie abandonnée.");
        }
    }
}
