package td;

import java.util.Scanner;

/**
 * TP3, partie 1 : le Mastermind en mode texte (mastermind-texte, 15 points). Remplacez chaque {@code throw} par
 * votre code, et complétez Auteur et Date.
 *
 * <p>Une combinaison est un tableau de chiffres, de 0 à nbcoul - 1. La difficulté est réglable : les tests essaient
 * des longueurs de 2 à 8, de 2 à 10 couleurs et de 1 à 12 essais. Utilisez donc les paramètres et la longueur des
 * tableaux, et non les constantes.
 *
 * <p>Règles de notation, en plus de celles de chaque méthode :
 *
 * <ul>
 *   <li>Déclarations. Écrivez en Java 25, dans ce fichier. Gardez le paquet td, le nom de la classe, et pour chaque
 *       méthode son nom, son {@code static}, ses paramètres et son type de retour. Vous pouvez changer la
 *       visibilité (tant que tout compile), et ajouter des {@code throws}, des méthodes, des champs ou des classes.
 *       Les trois constantes ne servent qu'au main : vous pouvez changer leurs valeurs.
 *   <li>Compilation (1 point, acquis seulement si l'exercice en rapporte un autre). Aucune erreur et aucun
 *       avertissement dans ce fichier, avec les options -Xlint de javac : cast, deprecation, divzero, empty,
 *       fallthrough, finally, rawtypes, removal, static, unchecked.
 *   <li>Appels. Chaque méthode est testée seule, sans passer d'abord par main, et peut être appelée de nombreuses
 *       fois de suite : initialisez vos champs là où vous les déclarez (un Scanner partagé aussi). Les arguments
 *       sont toujours valides, les tableaux ont exactement la taille annoncée, et tout se compte à partir de 0.
 *   <li>Effets. Une méthode ne modifie que ce que sa règle indique : toucher à un autre argument est une faute.
 *       Afficher du texte en plus (invites, traces) est permis, sauf si la règle dit ce qui est montré.
 *   <li>Affichage. La présentation est libre, dans les limites de chaque règle. La même combinaison donne toujours
 *       le même texte. Les mots et les nombres sont lus sans les codes ANSI.
 *   <li>Hasard. Chaque valeur permise sort à chaque position, à peu près aussi souvent que les autres (deux fois
 *       plus souvent est une faute ; un écart de moins de 25 % ne l'est jamais). Tout générateur du JDK convient.
 *       Une graine constante, même utilisée une seule fois, est une faute ; repartir de System.currentTimeMillis()
 *       à chaque appel aussi.
 *   <li>Clavier. Lisez System.in (il n'y a pas de System.console()), avec CLAVIER ou un autre Scanner. Fermer
 *       System.in ou un Scanner qui le lit est une faute, même si votre éditeur le conseille ; lire plus que la
 *       règle ne demande aussi. Les tests ne tapent jamais de ligne vide, de tabulation, d'espace en trop, de
 *       « +1 » ni de « 01 ».
 *   <li>Verdict. C'est ce qui est affiché après le dernier essai, sans tenir compte des majuscules, des accents ni
 *       des codes ANSI. Une défaite contient « perdu » ; une victoire contient « gagn » et ne contient pas
 *       « perdu ».
 *   <li>Limites. Pas de fichiers, de réseau, de processus, de threads ni de réflexion. System.exit ne peut servir
 *       qu'à terminer un main. Les pauses et l'effacement de l'écran sont permis (voir {@link Terminal}). La
 *       vitesse ne rapporte rien, mais un appel qui n'en finit pas est arrêté (après un million d'étapes au moins).
 * </ul>
 */
public class MastermindTexte {
    public static final int NBCASES = 5;
    public static final int NBCOUL = 4;
    public static final int NBESSAIS = 10;

    /** À partager entre vos méthodes, et à ne jamais fermer. */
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
