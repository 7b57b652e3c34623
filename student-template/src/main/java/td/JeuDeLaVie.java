package td;

import java.util.Scanner;

/**
 * TD8, exercice 3 : le jeu de la vie (vie, 23 points). Remplacez chaque {@code throw} par votre code, et complétez
 * Auteur et Date.
 *
 * <p>{@code grille[i][j]}, ligne i et colonne j (à partir de 0), vaut 1 (cellule vivante) ou 0. Une grille va de 1 x
 * 1 à 30 x 30 cases et, souvent, n'est pas carrée ; une grille torique fait au moins 3 x 3. Les voisines d'une case
 * la touchent par un côté ou par un coin.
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
public class JeuDeLaVie {
    /**
     * Le seul Scanner du programme : il lit en avance, et un second perdrait des données. À ne jamais fermer, même si
     * votre éditeur le conseille. Comme tout champ, il s'initialise ici, pas dans main.
     */
    private static final Scanner ENTREE = new Scanner(System.in);

    /**
     * Auteur : ...<br>
     * Date : ...<br>
     * Résumé : (2 points) lit les cases de la grille, et seulement elles (ni les dimensions, ni ce qui suit) : une
     * ligne de texte par ligne de la grille, avec des 0 et des 1 séparés par des espaces.<br>
     * Entrée(s) : grille, quel que soit son contenu ; lignes et colonnes, ses dimensions ; l'entrée standard.<br>
     * Sortie(s) : grille contient les valeurs lues.
     *
     * <p>System.in est redirigé depuis un fichier comme planeur.txt (il n'y a pas de System.console()). Lisez-le
     * partout avec ENTREE, ou partout avec IO.readln, et ne le fermez pas. Les données sont bien formées, sans ligne
     * vide, tabulation ni espace en trop.
     *
     * <p>Une ligne peut être remplie, ou remplacée par un nouveau tableau ; deux lignes ne partagent jamais le même.
     */
    public static void initialiser(int[][] grille, int lignes, int colonnes) {
        throw new UnsupportedOperationException("À écrire");
    }

    /**
     * Auteur : ...<br>
     * Date : ...<br>
     * Résumé : (2 points) affiche toute la grille.<br>
     * Entrée(s) : grille ; lignes et colonnes, ses dimensions.<br>
     * Sortie(s) : la grille à l'écran.
     *
     * <p>La présentation est libre (lettres, chiffres, mots, emojis, bordures, couleurs ANSI, sens). Le même état
     * donne toujours le même texte, et deux états différents des textes différents. Chaque ligne de la grille a sa ou
     * ses propres lignes à l'écran.
     */
    public static void afficher(int[][] grille, int lignes, int colonnes) {
        throw new UnsupportedOperationException("À écrire");
    }

    /**
     * Auteur : ...<br>
     * Date : ...<br>
     * Résumé : (3 points) compte les voisines vivantes de (i, j) dans une grille fermée : seules comptent celles
     * qui sont dans la grille. Une case n'est pas sa propre voisine.<br>
     * Entrée(s) : grille ; lignes et colonnes, ses dimensions ; i et j, une case.<br>
     * Sortie(s) : le nombre de voisines vivantes, de 0 à 8.
     */
    public static int voisinsFinis(int[][] grille, int lignes, int colonnes, int i, int j) {
        throw new UnsupportedOperationException("À écrire");
    }

    /**
     * Auteur : ...<br>
     * Date : ...<br>
     * Résumé : (4 points) compte les voisines vivantes de (i, j) dans une grille torique : le haut touche le bas et
     * la gauche touche la droite, si bien que toute case a huit voisines.<br>
     * Entrée(s) : grille ; lignes et colonnes, ses dimensions ; i et j, une case.<br>
     * Sortie(s) : le nombre de voisines vivantes, de 0 à 8.
     */
    public static int voisinsToriques(int[][] grille, int lignes, int colonnes, int i, int j) {
        throw new UnsupportedOperationException("À écrire");
    }

    /**
     * Auteur : ...<br>
     * Date : ...<br>
     * Résumé : (2 points) donne l'avenir d'une case. Une cellule naît dans une case vide qui a exactement 3
     * voisines vivantes. Une cellule survit si elle en a 2 ou 3. Dans les autres cas, la case est vide.<br>
     * Entrée(s) : valeur, 0 ou 1 ; voisins, de 0 à 8.<br>
     * Sortie(s) : la valeur de la case à la génération suivante, 0 ou 1.
     */
    public static int nouvelleValeur(int valeur, int voisins) {
        throw new UnsupportedOperationException("À écrire");
    }

    /**
     * Auteur : ...<br>
     * Date : ...<br>
     * Résumé : (5 points) calcule la génération suivante. Toutes les cases changent en même temps, et grille n'est
     * pas modifiée.<br>
     * Entrée(s) : grille ; lignes et colonnes, ses dimensions ; torique, true pour une grille torique et false pour
     * une grille fermée.<br>
     * Sortie(s) : une nouvelle grille de mêmes dimensions, créée à chaque appel, sans ligne partagée avec grille.
     */
    public static int[][] nouvelleMatrice(int[][] grille, int lignes, int colonnes, boolean torique) {
        throw new UnsupportedOperationException("À écrire");
    }

    /**
     * Auteur : ...<br>
     * Date : ...<br>
     * Résumé : (4 points) lit les données, puis appelle afficher sur les générations 0 (la grille lue) à T, dans
     * l'ordre : T + 1 grilles en tout.<br>
     * Entrée(s) : sur l'entrée standard, dans cet ordre : une ligne « lignes colonnes » ; les lignes de la grille ;
     * une ligne avec le nombre de tours T (0 ou plus) ; une ligne avec 0 (grille fermée) ou 1 (torique).<br>
     * Sortie(s) : les générations à l'écran.
     *
     * <p>Les T tours sont tous montrés, même si la grille ne change plus. Tout main que java sait lancer convient,
     * {@code void main()} compris. Les pauses et l'effacement de l'écran sont permis (voir {@link Terminal}).
     */
    public static void main(String[] args) {
        throw new UnsupportedOperationException("À écrire");
    }
}
