package td;

import java.util.Scanner;

/**
 * TD8, exercice 1 : le Mastermind (mastermind, 29 points). Remplacez chaque {@code throw} par votre code, et
 * complétez Auteur et Date.
 *
 * <p>Le joueur a 12 coups pour deviner un code de 4 pions, parmi 6 couleurs. Les tableaux contiennent des entiers :
 * le rang ({@code ordinal()}) d'une Couleur ou d'un Placement. Un code a 4 cases ; un plateau a 12 lignes de 4
 * cases, d'abord les lignes jouées, puis les lignes vides.
 *
 * <p>Règles de notation, en plus de celles de chaque méthode :
 *
 * <ul>
 *   <li>Déclarations. Écrivez en Java 25, dans ce fichier. Gardez le paquet td, le nom de la classe, et pour chaque
 *       méthode son nom, son {@code static}, ses paramètres et son type de retour. Vous pouvez changer la
 *       visibilité (tant que tout compile), et ajouter des {@code throws}, des méthodes, des champs ou des classes.
 *       Gardez les valeurs des quatre constantes.
 *   <li>Compilation (1 point, acquis seulement si l'exercice en rapporte un autre). Aucune erreur et aucun
 *       avertissement dans ce fichier, avec les options -Xlint de javac : cast, deprecation, divzero, empty,
 *       fallthrough, finally, rawtypes, removal, static, unchecked.
 *   <li>Appels. Chaque méthode est testée seule, sans passer d'abord par main, et peut être appelée de nombreuses
 *       fois de suite : initialisez vos champs là où vous les déclarez (un Scanner partagé aussi). Les arguments
 *       sont toujours valides, les tableaux ont exactement la taille annoncée, et tout se compte à partir de 0.
 *   <li>Effets. Une méthode ne modifie que ce que sa règle indique : toucher à un autre argument ou à une autre
 *       ligne est une faute. Une ligne peut être remplie ou remplacée par un nouveau tableau, mais deux lignes ne
 *       partagent jamais le même. Afficher du texte en plus (invites, traces) est permis, sauf si la règle dit ce
 *       qui est montré.
 *   <li>Affichage. La présentation est libre (lettres, chiffres, mots, emojis, bordures, couleurs ANSI, sens). Le
 *       même état donne toujours le même texte, deux états différents donnent des textes différents, et chaque
 *       ligne d'un plateau occupe sa ou ses propres lignes à l'écran.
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
public class Mastermind {
    public static final int NB_COUPS = 12;
    public static final int TAILLE_CODE = 4;
    public static final int NB_COULEURS = 6;
    public static final int CASE_VIDE = -1;

    /** À partager entre vos méthodes, et à ne jamais fermer. */
    private static final Scanner CLAVIER = new Scanner(System.in);

    /** (1 point) À compléter : exactement JAUNE, BLEU, ROUGE, VERT, ORANGE et VIOLET, dans cet ordre. */
    public enum Couleur {}

    /** (1 point) À compléter : exactement VIDE, BLANC et NOIR, dans cet ordre. */
    public enum Placement {}

    /**
     * Auteur : ...<br>
     * Date : ...<br>
     * Résumé : (3 points) tire au hasard quatre couleurs, indépendamment les unes des autres : une couleur peut
     * donc se répéter.<br>
     * Entrée(s) : codeSecret, quel que soit son contenu.<br>
     * Sortie(s) : codeSecret contient quatre couleurs, de 0 à 5.
     */
    public static void encode(int[] codeSecret) {
        throw new UnsupportedOperationException("À écrire");
    }

    /**
     * Auteur : ...<br>
     * Date : ...<br>
     * Résumé : (2 points) affiche le code.<br>
     * Entrée(s) : codeSecret, quatre couleurs.<br>
     * Sortie(s) : le code à l'écran.
     */
    public static void afficherCodeSecret(int[] codeSecret) {
        throw new UnsupportedOperationException("À écrire");
    }

    /**
     * Auteur : ...<br>
     * Date : ...<br>
     * Résumé : (1 point) vide le plateau.<br>
     * Entrée(s) : plateauJeu, quel que soit son contenu.<br>
     * Sortie(s) : ses 12 x 4 cases valent CASE_VIDE.
     */
    public static void initialiserPlateau(int[][] plateauJeu) {
        throw new UnsupportedOperationException("À écrire");
    }

    /**
     * Auteur : ...<br>
     * Date : ...<br>
     * Résumé : (3 points) affiche le plateau. Les lignes vides peuvent être omises.<br>
     * Entrée(s) : plateauJeu, de 0 à 12 lignes jouées, puis des lignes de CASE_VIDE.<br>
     * Sortie(s) : le plateau à l'écran.
     */
    public static void afficherPlateau(int[][] plateauJeu) {
        throw new UnsupportedOperationException("À écrire");
    }

    /**
     * Auteur : ...<br>
     * Date : ...<br>
     * Résumé : (2 points) affiche les fiches de la ligne numeroCoups, quelles que soient les cases qu'elles
     * occupent. Si le nombre de noires ou de blanches change, le texte change ; à nombres égaux, il peut changer ou
     * non. Vous pouvez montrer les lignes précédentes, mais pas le contenu des suivantes.<br>
     * Entrée(s) : plateauPlacements, fait de VIDE, BLANC et NOIR ; numeroCoups, de 0 à 11.<br>
     * Sortie(s) : les fiches à l'écran.
     */
    public static void afficherCodePlacements(int[][] plateauPlacements, int numeroCoups) {
        throw new UnsupportedOperationException("À écrire");
    }

    /**
     * Auteur : ...<br>
     * Date : ...<br>
     * Résumé : (3 points) lit au clavier une ligne de quatre chiffres de 0 à 5, séparés par des espaces, comme « 0
     * 3 3 5 ». Toute autre ligne (trop courte, trop longue, avec une lettre ou un nombre hors limites...) est
     * refusée en entier, et une nouvelle ligne est lue, autant de fois qu'il le faut.<br>
     * Entrée(s) : plateauJeu ; numeroCoups, de 0 à 11 ; le clavier.<br>
     * Sortie(s) : la ligne numeroCoups de plateauJeu contient les quatre chiffres.
     */
    public static void saisieUtilisateur(int[][] plateauJeu, int numeroCoups) {
        throw new UnsupportedOperationException("À écrire");
    }

    /**
     * Auteur : ...<br>
     * Date : ...<br>
     * Résumé : (1 point) dit si une couleur figure dans le code.<br>
     * Entrée(s) : coul, une couleur ; codeSecret.<br>
     * Sortie(s) : true si elle y est au moins une fois, false sinon.
     */
    public static boolean estPresente(int coul, int[] codeSecret) {
        throw new UnsupportedOperationException("À écrire");
    }

    /**
     * Auteur : ...<br>
     * Date : ...<br>
     * Résumé : (2 points) dit si ce coup est gagnant.<br>
     * Entrée(s) : plateauPlacements ; numeroCoups, de 0 à 11.<br>
     * Sortie(s) : true si la ligne numeroCoups contient quatre NOIR, false sinon.
     */
    public static boolean aGagne(int[][] plateauPlacements, int numeroCoups) {
        throw new UnsupportedOperationException("À écrire");
    }

    /**
     * Auteur : ...<br>
     * Date : ...<br>
     * Résumé : (5 points) compare le coup numeroCoups au code. Chaque pion de la bonne couleur à la bonne place
     * donne un NOIR. Ensuite, chaque pion restant du coup qui forme une paire de même couleur avec un pion restant
     * du code donne un BLANC ; un pion ne sert qu'une fois. L'ordre des fiches dans la ligne est libre. Exemple :
     * pour le code 0 1 1 2, le coup 0 0 2 2 donne deux NOIR et aucun BLANC. Réussir seulement les codes sans
     * couleur répétée rapporte une partie des points.<br>
     * Entrée(s) : plateauJeu ; plateauPlacements, dont la ligne numeroCoups ne contient que des VIDE ; numeroCoups,
     * de 0 à 11 ; codeSecret.<br>
     * Sortie(s) : la ligne numeroCoups de plateauPlacements contient les fiches, et VIDE dans ses autres cases.
     */
    public static void decode(int[][] plateauJeu, int[][] plateauPlacements, int numeroCoups, int[] codeSecret) {
        throw new UnsupportedOperationException("À écrire");
    }

    /**
     * Auteur : ...<br>
     * Date : ...<br>
     * Résumé : (4 points) joue une seule partie. Appelle encode une seule fois, pour tirer le secret. Lit des
     * coups, selon la règle de saisieUtilisateur, et rien d'autre (ni nom, ni menu, ni « rejouer ? »). Affiche les
     * fiches de chaque coup avant de lire le suivant. S'arrête dès la victoire, ou après 12 coups, puis affiche le
     * verdict. Avant la fin, rien d'autre que les fiches (dans l'ordre que vous voulez) ne renseigne sur le
     * secret : retirez vos affichages de mise au point.<br>
     * Entrée(s) : les coups, au clavier.<br>
     * Sortie(s) : la partie et son verdict, à l'écran.
     */
    public static void main(String[] args) {
        throw new UnsupportedOperationException("À écrire");
    }
}
