package td;

import java.util.Scanner;

/**
 * TP3, partie 1 : le Mastermind en mode texte (mastermind-texte, 15 points). Remplacez chaque {@code throw} par votre
 * code, et complétez Auteur et Date.
 *
 * <p>Une combinaison est un tableau de chiffres, de 0 à nbcoul - 1. Les tests essaient des longueurs de 2 à 8, de 2 à
 * 10 couleurs et de 1 à 12 essais : utilisez les paramètres et la longueur des tableaux. Les trois constantes ne
 * servent qu'au main, et vous pouvez les changer.
 *
 * <ul>
 *   <li>Écrivez en Java 25, sans « preview ». Gardez le paquet td et la classe (un fichier source compact du même nom
 *       convient), et pour chaque méthode son nom, son {@code static}, ses paramètres et son type de retour ; ajoutez
 *       ce que vous voulez.
 *   <li>Chaque méthode est testée seule, plusieurs fois de suite, avec des arguments valides. Elle ne modifie que ce
 *       que disent ses Sortie(s), mais peut afficher du texte en plus.
 *   <li>Pas de fichiers, de réseau, de processus, de threads ni de réflexion. System.exit ne peut terminer qu'un
 *       main. Un appel qui n'en finit pas est arrêté, après un million d'étapes au moins.
 *   <li>1 point, si l'exercice en rapporte un autre : ni erreur ni avertissement de javac (-Xlint:cast, deprecation,
 *       divzero, empty, fallthrough, finally, rawtypes, removal, static, unchecked).
 * </ul>
 */
public class MastermindTexte {
    public static final int NBCASES = 5;
    public static final int NBCOUL = 4;
    public static final int NBESSAIS = 10;

    /** À ne jamais fermer, même si votre éditeur le conseille. Un champ s'initialise ici, pas dans main. */
    private static final Scanner CLAVIER = new Scanner(System.in);

    /**
     * Auteur : ...<br>
     * Date : ...<br>
     * Résumé : (1 point) affiche les chiffres dans l'ordre, sur une seule ligne, sans aucun autre chiffre. Les
     * séparateurs et les couleurs sont libres.<br>
     * Entrée(s) : combin, une combinaison.<br>
     * Sortie(s) : la combinaison à l'écran.
     */
    public static void afficheCombinaison(int[] combin) {
        throw new UnsupportedOperationException("À écrire");
    }

    /**
     * Auteur : ...<br>
     * Date : ...<br>
     * Résumé : (2 points) tire chaque case au hasard, indépendamment des autres : un chiffre peut donc se
     * répéter.<br>
     * Entrée(s) : combin, quel que soit son contenu ; nbcoul, le nombre de couleurs.<br>
     * Sortie(s) : chaque case de combin vaut de 0 à nbcoul - 1.
     *
     * <p>Hasard : chaque valeur sort à chaque position à peu près aussi souvent (deux fois plus souvent est une
     * faute, un écart de moins de 25 % ne l'est jamais), quels que soient les appels précédents. Tout générateur du
     * JDK convient, mais pas une graine constante, ni une graine reprise de System.currentTimeMillis() à chaque
     * appel.
     */
    public static void genereCombinaison(int[] combin, int nbcoul) {
        throw new UnsupportedOperationException("À écrire");
    }

    /**
     * Auteur : ...<br>
     * Date : ...<br>
     * Résumé : (3 points) lit au clavier une ligne de combi.length chiffres de 0 à nbcoul - 1, sans espace, comme
     * « 02113 ». Toute autre ligne (trop courte, trop longue, avec un espace, une lettre ou un chiffre trop
     * grand...) est refusée, et une nouvelle ligne est lue, autant de fois qu'il le faut.<br>
     * Entrée(s) : combi ; nbcoul, le nombre de couleurs ; le clavier.<br>
     * Sortie(s) : combi contient les chiffres lus.
     *
     * <p>Lisez System.in, avec CLAVIER, un autre Scanner ou IO.readln (il n'y a pas de System.console()). Ne le
     * fermez pas, et ne lisez rien de plus. Les tests ne tapent jamais de ligne vide, de tabulation, d'espace en
     * trop, de « +1 » ni de « 01 ».
     */
    public static void getCombinaison(int[] combi, int nbcoul) {
        throw new UnsupportedOperationException("À écrire");
    }

    /**
     * Auteur : ...<br>
     * Date : ...<br>
     * Résumé : (1 point) compte les pions de combi égaux au pion de secret à la même position.<br>
     * Entrée(s) : combi et secret, de même longueur.<br>
     * Sortie(s) : le nombre de pions bien placés.
     */
    public static int bienPlaces(int[] combi, int[] secret) {
        throw new UnsupportedOperationException("À écrire");
    }

    /**
     * Auteur : ...<br>
     * Date : ...<br>
     * Résumé : (4 points) parmi les pions de combi qui ne sont pas bien placés, compte ceux qui forment une paire
     * de même couleur avec un pion restant de secret ; un pion ne sert qu'une fois. Exemples, pour le secret
     * 02113 : 00000 donne 1 bien placé et 0 mal placé, 20000 donne 0 et 2, 13133 donne 2 et 1.<br>
     * Entrée(s) : combi et secret, de même longueur.<br>
     * Sortie(s) : le nombre de pions mal placés.
     */
    public static int malPlaces(int[] combi, int[] secret) {
        throw new UnsupportedOperationException("À écrire");
    }

    /**
     * Auteur : ...<br>
     * Date : ...<br>
     * Résumé : (3 points) joue une seule partie. Appelle genereCombinaison une seule fois, pour tirer le secret.
     * Lit des essais, selon la règle de getCombinaison, et rien d'autre ; une ligne refusée ne coûte pas d'essai.
     * Après chaque essai manqué, le dernier compris, affiche le nombre de bien placés puis le nombre de mal placés,
     * en chiffres, sans autre nombre entre les deux. S'arrête dès la victoire, ou après nbessais essais, puis
     * affiche le verdict. Le secret reste caché jusqu'à la fin.<br>
     * Entrée(s) : nbcases, la longueur du secret ; nbcoul, le nombre de couleurs ; nbessais, le nombre d'essais ;
     * le clavier.<br>
     * Sortie(s) : la partie à l'écran ; true si elle est gagnée, false sinon.
     *
     * <p>Avant la fin, rien d'autre que ces deux nombres ne renseigne sur le secret, pas même la position des pions
     * bien placés. Un essai déjà joué compte comme un autre, et chaque appel de jouer repart de zéro. Les pauses et
     * l'effacement de l'écran sont permis (voir {@link Terminal}).
     *
     * <p>Le verdict est ce qui est affiché après le dernier essai, sans égard aux majuscules, aux accents ni aux
     * codes ANSI. Une défaite contient « perdu » ; une victoire contient « gagn » et pas « perdu ».
     */
    public static boolean jouer(int nbcases, int nbcoul, int nbessais) {
        throw new UnsupportedOperationException("À écrire");
    }

    /**
     * Auteur : ...<br>
     * Date : ...<br>
     * Résumé : (fournie, non notée) lance une partie, réglée par les trois constantes.<br>
     * Entrée(s) : le clavier.<br>
     * Sortie(s) : la partie à l'écran.
     */
    public static void main(String[] args) {
        jouer(NBCASES, NBCOUL, NBESSAIS);
    }
}
