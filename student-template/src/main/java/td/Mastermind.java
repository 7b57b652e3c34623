package td;

import java.util.Scanner;

/**
 * TD8, exercice 1 : le Mastermind (mastermind, 29 points). Remplacez chaque {@code throw} par votre code, et
 * complétez Auteur et Date.
 *
 * <p>Le joueur a 12 coups pour deviner un code de 4 pions, parmi 6 couleurs. Les tableaux contiennent le rang
 * ({@code ordinal()}) d'une Couleur ou d'un Placement. Un plateau a 12 lignes de 4 cases, numérotées à partir de 0 :
 * d'abord les lignes jouées, puis les lignes vides.
 *
 * <ul>
 *   <li>Écrivez en Java 25, sans « preview ». Gardez le paquet td et la classe (un fichier source compact du même nom
 *       convient), et pour chaque méthode son nom, son {@code static}, ses paramètres et son type de retour ; ajoutez
 *       ce que vous voulez. Gardez les valeurs des constantes.
 *   <li>Chaque méthode est testée seule, plusieurs fois de suite, avec des arguments valides. Elle ne modifie que ce
 *       que disent ses Sortie(s), mais peut afficher du texte en plus.
 *   <li>Pas de fichiers, de réseau, de processus, de threads ni de réflexion. System.exit ne peut terminer qu'un
 *       main. Un appel qui n'en finit pas est arrêté, après un million d'étapes au moins.
 *   <li>1 point, si l'exercice en rapporte un autre : ni erreur ni avertissement de javac (-Xlint:cast, deprecation,
 *       divzero, empty, fallthrough, finally, rawtypes, removal, static, unchecked).
 * </ul>
 */
public class Mastermind {
    public static final int NB_COUPS = 12;
    public static final int TAILLE_CODE = 4;
    public static final int NB_COULEURS = 6;
    public static final int CASE_VIDE = -1;

    /** À ne jamais fermer, même si votre éditeur le conseille. Un champ s'initialise ici, pas dans main. */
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
     *
     * <p>Hasard : chaque valeur sort à chaque position à peu près aussi souvent (deux fois plus souvent est une
     * faute, un écart de moins de 25 % ne l'est jamais), quels que soient les appels précédents. Tout générateur du
     * JDK convient, mais pas une graine constante, ni une graine reprise de System.currentTimeMillis() à chaque
     * appel.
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
     *
     * <p>La présentation est libre (lettres, chiffres, mots, emojis, bordures, couleurs ANSI, sens). Le même état
     * donne toujours le même texte, et deux états différents des textes différents.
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
     *
     * <p>Une ligne peut être remplie, ou remplacée par un nouveau tableau ; deux lignes ne partagent jamais le même,
     * même d'un appel à l'autre.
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
     *
     * <p>Mêmes règles que pour afficherCodeSecret ; de plus, chaque ligne du plateau a sa ou ses propres lignes à
     * l'écran.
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
     *
     * <p>La présentation est libre, et le même état donne toujours le même texte.
     */
    public static void afficherCodePlacements(int[][] plateauPlacements, int numeroCoups) {
        throw new UnsupportedOperationException("À écrire");
    }

    /**
     * Auteur : ...<br>
     * Date : ...<br>
     * Résumé : (3 points) lit au clavier une ligne de quatre chiffres de 0 à 5, séparés par des espaces, comme « 0
     * 3 3 5 ». Toute autre ligne (trop courte, trop longue, avec une lettre ou un nombre hors limites...) est
     * refusée en entier, et une nouvelle ligne est lue, autant de fois qu'il le faut. Un coup déjà joué est
     * accepté.<br>
     * Entrée(s) : plateauJeu ; numeroCoups, de 0 à 11 ; le clavier.<br>
     * Sortie(s) : la ligne numeroCoups de plateauJeu contient les quatre chiffres.
     *
     * <p>Lisez System.in, avec CLAVIER, un autre Scanner ou IO.readln (il n'y a pas de System.console()). Ne le
     * fermez pas, et ne lisez rien de plus. Les tests ne tapent jamais de ligne vide, de tabulation, d'espace en
     * trop, de « +1 » ni de « 01 ».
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
     *
     * <p>Le verdict est ce qui est affiché après le dernier essai, sans égard aux majuscules, aux accents ni aux
     * codes ANSI. Une défaite contient « perdu » ; une victoire contient « gagn » et pas « perdu ».
     *
     * <p>Tout main que java sait lancer convient, {@code void main()} compris. Les pauses et l'effacement de l'écran
     * sont permis (voir {@link Terminal}).
     */
    public static void main(String[] args) {
        throw new UnsupportedOperationException("À écrire");
    }
}
