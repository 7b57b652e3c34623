package td;

/**
 * TD8, exercice 2 : la guerre des moutons (moutons, 25 points). Remplacez chaque {@code throw} par votre code, et
 * complétez Auteur et Date.
 *
 * <p>Le champ est un carré de taille x taille cases ; {@code champ[i][j]}, ligne i et colonne j, vaut MOUTON, HERBE
 * ou VIDE. Le nord est en i - 1, le sud en i + 1, l'est en j + 1 et l'ouest en j - 1. La taille va de 2 à 20 (de 4
 * à 20 pour initChamp) : utilisez le paramètre taille, et non N.
 *
 * <p>Règles de notation, en plus de celles de chaque méthode :
 *
 * <ul>
 *   <li>Déclarations. Écrivez en Java 25, dans ce fichier. Gardez le paquet td, le nom de la classe, et pour chaque
 *       méthode son nom, son {@code static}, ses paramètres et son type de retour. Vous pouvez changer la
 *       visibilité (tant que tout compile), et ajouter des {@code throws}, des méthodes, des champs ou des classes.
 *       Gardez les valeurs de toutes les constantes, sauf N, qui ne sert qu'au main.
 *   <li>Compilation (1 point, acquis seulement si l'exercice en rapporte un autre). Aucune erreur et aucun
 *       avertissement dans ce fichier, avec les options -Xlint de javac : cast, deprecation, divzero, empty,
 *       fallthrough, finally, rawtypes, removal, static, unchecked.
 *   <li>Appels. Chaque méthode est testée seule, sans passer d'abord par main, et peut être appelée de nombreuses
 *       fois de suite : initialisez vos champs là où vous les déclarez. Les arguments sont toujours valides, les
 *       tableaux ont exactement la taille annoncée, et tout se compte à partir de 0.
 *   <li>Effets. Une méthode ne modifie que ce que sa règle indique : toucher à un autre argument ou à une autre
 *       ligne est une faute. Une ligne peut être remplie ou remplacée par un nouveau tableau, mais deux lignes ne
 *       partagent jamais le même. Afficher du texte en plus (invites, traces) est permis, sauf si la règle dit ce
 *       qui est montré.
 *   <li>Affichage. La présentation est libre (lettres, chiffres, mots, emojis, bordures, couleurs ANSI, sens). Le
 *       même état donne toujours le même texte, deux états différents donnent des textes différents, et chaque
 *       ligne du champ occupe sa ou ses propres lignes à l'écran.
 *   <li>Hasard. Chaque valeur permise sort à chaque position, à peu près aussi souvent que les autres (deux fois
 *       plus souvent est une faute ; un écart de moins de 25 % ne l'est jamais). Tout générateur du JDK convient.
 *       Une graine constante, même utilisée une seule fois, est une faute ; repartir de System.currentTimeMillis()
 *       à chaque appel aussi.
 *   <li>Clavier. Aucune méthode ne lit au clavier, pas même pour attendre entre deux tours.
 *   <li>Limites. Pas de fichiers, de réseau, de processus, de threads ni de réflexion. System.exit ne peut servir
 *       qu'à terminer un main. Les pauses et l'effacement de l'écran sont permis (voir {@link Terminal}). La
 *       vitesse ne rapporte rien, mais un appel qui n'en finit pas est arrêté (après un million d'étapes au moins).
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
