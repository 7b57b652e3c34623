package td;

/**
 * TD8, exercice 2 : la guerre des moutons (moutons, 25 points). Remplacez chaque {@code throw} par votre code, et
 * complétez Auteur et Date.
 *
 * <p>Le champ est un carré de taille x taille cases, de 2 à 20 : utilisez le paramètre taille, et non N.
 * {@code champ[i][j]}, ligne i et colonne j (à partir de 0), vaut MOUTON, HERBE ou VIDE, et un champ reçu peut
 * contenir un nombre quelconque de moutons. Le nord est en i - 1, le sud en i + 1, l'est en j + 1 et l'ouest en j -
 * 1.
 *
 * <ul>
 *   <li>Écrivez en Java 25, sans « preview ». Gardez le paquet td et la classe (un fichier source compact du même nom
 *       convient), et pour chaque méthode son nom, son {@code static}, ses paramètres et son type de retour ; ajoutez
 *       ce que vous voulez. Gardez les valeurs des constantes, sauf N.
 *   <li>Chaque méthode est testée seule, plusieurs fois de suite, avec des arguments valides. Elle ne modifie que ce
 *       que disent ses Sortie(s), mais peut afficher du texte en plus.
 *   <li>Pas de fichiers, de réseau, de processus, de threads ni de réflexion. System.exit ne peut terminer qu'un
 *       main. Un appel qui n'en finit pas est arrêté, après un million d'étapes au moins.
 *   <li>1 point, si l'exercice en rapporte un autre : ni erreur ni avertissement de javac (-Xlint:cast, deprecation,
 *       divzero, empty, fallthrough, finally, rawtypes, removal, static, unchecked).
 * </ul>
 */
public class Moutons {
    public static final int N = 10;
    public static final int NB_MOUTONS = 12;

    public static final char MOUTON = 'M';
    public static final char HERBE = 'H';
    public static final char VIDE = ' ';

    public static final int NORD = 0;
    public static final int SUD = 1;
    public static final int EST = 2;
    public static final int OUEST = 3;

    /**
     * Auteur : ...<br>
     * Date : ...<br>
     * Résumé : (4 points) place les moutons sur des cases tirées au hasard dans tout le champ.<br>
     * Entrée(s) : champ, quel que soit son contenu ; taille, de 4 à 20.<br>
     * Sortie(s) : champ contient exactement 12 moutons, et de l'herbe sur toutes les autres cases.
     *
     * <p>Hasard : chaque valeur sort à chaque position à peu près aussi souvent (deux fois plus souvent est une
     * faute, un écart de moins de 25 % ne l'est jamais), quels que soient les appels précédents. Tout générateur du
     * JDK convient, mais pas une graine constante, ni une graine reprise de System.currentTimeMillis() à chaque
     * appel.
     *
     * <p>Une ligne peut être remplie, ou remplacée par un nouveau tableau ; deux lignes ne partagent jamais le même,
     * même d'un appel à l'autre.
     */
    public static void initChamp(int[][] champ, int taille) {
        throw new UnsupportedOperationException("À écrire");
    }

    /**
     * Auteur : ...<br>
     * Date : ...<br>
     * Résumé : (2 points) affiche tout le champ : on y distingue les moutons, l'herbe et les cases vides.<br>
     * Entrée(s) : champ ; taille, son côté.<br>
     * Sortie(s) : le champ à l'écran.
     *
     * <p>La présentation est libre (lettres, chiffres, mots, emojis, bordures, couleurs ANSI, sens). Le même état
     * donne toujours le même texte, et deux états différents des textes différents. Chaque ligne du champ a sa ou ses
     * propres lignes à l'écran.
     */
    public static void afficherChamp(int[][] champ, int taille) {
        throw new UnsupportedOperationException("À écrire");
    }

    /**
     * Auteur : ...<br>
     * Date : ...<br>
     * Résumé : (2 points) tire une direction au hasard.<br>
     * Entrée(s) : aucune.<br>
     * Sortie(s) : NORD, SUD, EST ou OUEST, soit un entier de 0 à 3.
     *
     * <p>Mêmes règles de hasard que pour initChamp.
     */
    public static int bouge() {
        throw new UnsupportedOperationException("À écrire");
    }

    /**
     * Auteur : ...<br>
     * Date : ...<br>
     * Résumé : (3 points) dit si un pas dans la direction dep, depuis la case (i, j), reste dans le champ.<br>
     * Entrée(s) : dep, de 0 à 3 ; i et j, une case du champ ; taille.<br>
     * Sortie(s) : true si la case d'arrivée est dans le champ, false sinon.
     */
    public static boolean verifGrille(int dep, int i, int j, int taille) {
        throw new UnsupportedOperationException("À écrire");
    }

    /**
     * Auteur : ...<br>
     * Date : ...<br>
     * Résumé : (3 points) cherche de l'herbe sur les quatre cases qui touchent (i, j) par un côté. Ni les
     * diagonales ni la case elle-même ne comptent, et un bord ne touche pas le bord opposé.<br>
     * Entrée(s) : champ ; i et j, une case du champ ; taille.<br>
     * Sortie(s) : true si l'une de ces cases contient de l'herbe, false sinon.
     */
    public static boolean herbeAutour(int[][] champ, int i, int j, int taille) {
        throw new UnsupportedOperationException("À écrire");
    }

    /**
     * Auteur : ...<br>
     * Date : ...<br>
     * Résumé : (6 points) joue un tour. Chaque mouton se déplace exactement une fois, vers une case tirée au hasard
     * parmi celles du champ qui touchent la sienne par un côté. Au bord, il tire de nouveau : il ne reste jamais
     * sur place. La case qu'il quitte devient VIDE. Selon sa case d'arrivée :
     * <ul>
     *   <li>de l'herbe : il la mange et vit ;
     *   <li>un autre mouton : ils se battent, et il en reste exactement un, sur cette case ;
     *   <li>une case vide avec de l'herbe à côté (au sens de herbeAutour) : il vit ;
     *   <li>une case vide sans herbe à côté : il meurt de faim, et la case reste VIDE.
     * </ul>
     * Vous choisissez le reste, et tous ces choix sont justes :
     * <ul>
     *   <li>les moutons bougent l'un après l'autre, dans n'importe quel ordre, ou tous à la fois. Dans ce cas, seuls
     *       ceux qui arrivent sur la même case se battent, deux moutons peuvent échanger leurs places, et une case
     *       tout juste quittée est vide ;
     *   <li>qui gagne un combat : un mouton attaqué avant d'avoir bougé peut donc bouger ensuite, ou non ;
     *   <li>la faim se juge sur le champ du moment, du début du tour, ou d'après tous les déplacements ; le
     *       vainqueur d'un combat peut mourir de faim dans ce tour, ou non.
     * </ul>
     * Entrée(s) : champ ; taille, son côté.<br>
     * Sortie(s) : champ, après ce tour.
     *
     * <p>Mêmes règles que pour initChamp, sur le hasard et sur les lignes. Chaque mouton tire sa direction sans tenir
     * compte de l'herbe ni des autres.
     */
    public static void evolue(int[][] champ, int taille) {
        throw new UnsupportedOperationException("À écrire");
    }

    /**
     * Auteur : ...<br>
     * Date : ...<br>
     * Résumé : (1 point) compte les moutons.<br>
     * Entrée(s) : champ ; taille, son côté.<br>
     * Sortie(s) : le nombre de moutons dans le champ.
     */
    public static int compterMouton(int[][] champ, int taille) {
        throw new UnsupportedOperationException("À écrire");
    }

    /**
     * Auteur : ...<br>
     * Date : ...<br>
     * Résumé : (3 points) tant qu'il reste au moins deux moutons, appelle evolue sur champ lui-même. Appelle
     * afficherChamp après chaque tour, le dernier compris ; vous pouvez aussi montrer le champ de départ. Les
     * derniers moutons peuvent mourir de faim ensemble : il n'en reste alors aucun.<br>
     * Entrée(s) : champ, déjà rempli, avec un nombre quelconque de moutons ; taille.<br>
     * Sortie(s) : chaque tour à l'écran ; champ, dans son état final.
     *
     * <p>Le nombre de tours n'est pas limité. Ne lisez rien au clavier, pas même entre deux tours ; les pauses et
     * l'effacement de l'écran sont permis (voir {@link Terminal}).
     */
    public static void tournoi(int[][] champ, int taille) {
        throw new UnsupportedOperationException("À écrire");
    }

    /**
     * Auteur : ...<br>
     * Date : ...<br>
     * Résumé : (fournie, non notée) lance un tournoi sur un champ de N x N cases.<br>
     * Entrée(s) : aucune.<br>
     * Sortie(s) : le tournoi à l'écran.
     */
    public static void main(String[] args) {
        int[][] champ = new int[N][N];
        initChamp(champ, N);
        tournoi(champ, N);
    }
}
