package td;

import java.util.Scanner;

/**
 * TD8, exercice 3 : le jeu de la vie (vie, 23 points). Remplacez chaque {@code throw} par votre code, et complétez
 * Auteur et Date.
 *
 * <p>{@code grille[i][j]}, ligne i et colonne j, vaut 1 (cellule vivante) ou 0. Une grille va de 1 x 1 à 30 x 30
 * cases et, souvent, n'est pas carrée. Une grille torique fait au moins 3 x 3. Les voisines d'une case sont celles
 * qui la touchent par un côté ou par un coin.
 *
 * <p>Règles de notation, en plus de celles de chaque méthode :
 *
 * <ul>
 *   <li>Déclarations. Écrivez en Java 25, dans ce fichier. Gardez le paquet td, le nom de la classe, et pour chaque
 *       méthode son nom, son {@code static}, ses paramètres et son type de retour. Vous pouvez changer la
 *       visibilité (tant que tout compile), et ajouter des {@code throws}, des méthodes, des champs ou des classes.
 *   <li>Compilation (1 point, acquis seulement si l'exercice en rapporte un autre). Aucune erreur et aucun
 *       avertissement dans ce fichier, avec les options -Xlint de javac : cast, deprecation, divzero, empty,
 *       fallthrough, finally, rawtypes, removal, static, unchecked.
 *   <li>Appels. Chaque méthode est testée seule, sans passer d'abord par main, et peut être appelée de nombreuses
 *       fois de suite : initialisez vos champs là où vous les déclarez (le Scanner partagé aussi). Les arguments
 *       sont toujours valides, les tableaux ont exactement la taille annoncée, et tout se compte à partir de 0.
 *   <li>Effets. Une méthode ne modifie que ce que sa règle indique : toucher à un autre argument ou à une autre
 *       ligne est une faute. Une ligne peut être remplie ou remplacée par un nouveau tableau, mais deux lignes ne
 *       partagent jamais le même. Afficher du texte en plus (invites, traces) est permis, sauf si la règle dit ce
 *       qui est montré.
 *   <li>Affichage. La présentation est libre (lettres, chiffres, mots, emojis, bordures, couleurs ANSI, sens). Le
 *       même état donne toujours le même texte, deux états différents donnent des textes différents, et chaque
 *       ligne de la grille occupe sa ou ses propres lignes à l'écran.
 *   <li>Lecture. Les données arrivent sur System.in, redirigé depuis un fichier comme planeur.txt (il n'y a pas de
 *       System.console()). Utilisez un seul Scanner, ENTREE : il lit en avance, et un second perdrait des données.
 *       Fermer System.in ou ce Scanner est une faute, même si votre éditeur le conseille ; lire plus que la règle
 *       ne demande aussi. Les données des tests sont bien formées, sans ligne vide, tabulation ni espace en trop.
 *   <li>Limites. Pas de fichiers, de réseau, de processus, de threads ni de réflexion. System.exit ne peut servir
 *       qu'à terminer un main. Les pauses et l'effacement de l'écran sont permis (voir {@link Terminal}). La
 *       vitesse ne rapporte rien, mais un appel qui n'en finit pas est arrêté (après un million d'étapes au moins).
 * </ul>
 */
public class JeuDeLaVie {
    /** Le seul Scanner du programme, à ne jamais fermer. */
    private static final Scanner ENTREE = new Scanner(System.in);

    /**
     * Auteur : ...<br>
     * Date : ...<br>
     * Résumé : (2 points) lit les cases de la grille, et seulement elles (ni les dimensions, ni ce qui suit) : une
     * ligne de texte par ligne de la grille, avec des 0 et des 1 séparés par des espaces.<br>
     * Entrée(s) : grille, quel que soit son contenu ; lignes et colonnes, ses dimensions ; l'entrée standard.<br>
     * Sortie(s) : grille contient les valeurs lues.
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
     */
    public static void main(String[] args) {
        throw new UnsupportedOperationException("À écrire");
    }
}
