package td;

/**
 * TP3, partie 2 : le Mastermind dans une fenêtre (mastermind-graphique, 8 points). Remplacez chaque {@code throw} par
 * votre code, et complétez Auteur et Date.
 *
 * <p>La fenêtre est fournie : lisez {@link Fenetre}. Les tests passent la leur : utilisez celle reçue en paramètre,
 * sans en ouvrir une autre, et ne lisez pas plus de touches qu'il n'en faut. Réutilisez les méthodes de
 * {@link MastermindTexte}.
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
public class MastermindGraphique {
    public static final int NBCASES = 5;
    public static final int NBCOUL = 6;
    public static final int NBESSAIS = 10;

    /**
     * Auteur : ...<br>
     * Date : ...<br>
     * Résumé : (4 points) lit des touches jusqu'à ce que combi soit pleine, et s'arrête aussitôt. Une couleur
     * ajoute un pion. Fenetre.RETOUR efface le dernier pion, s'il y en a un. Fenetre.AUTRE est ignoré. Après chaque
     * changement, le dernier compris, la ligne n montre (avec afficheCombinaison) les pions déjà tapés, puis
     * Fenetre.VIDE dans les autres cases. Les autres lignes ne changent pas.<br>
     * Entrée(s) : fenetre ; combi, quel que soit son contenu ; n, le numéro de la ligne.<br>
     * Sortie(s) : combi contient les couleurs tapées.
     */
    public static void getCombinaison(Fenetre fenetre, int[] combi, int n) {
        throw new UnsupportedOperationException("À écrire");
    }

    /**
     * Auteur : ...<br>
     * Date : ...<br>
     * Résumé : (3 points) joue une seule partie de 5 pions, 6 couleurs et 10 essais. Appelle
     * MastermindTexte.genereCombinaison une seule fois, pour tirer le secret. L'essai n (de 0 à 9) se tape sur la
     * ligne n, selon la règle de getCombinaison, et y reçoit ses indices (bien placés, mal placés) par
     * afficheIndices, même s'il est gagnant. S'arrête dès la victoire, ou après 10 essais, puis donne le verdict
     * avec afficheMessage. Vous pouvez redessiner et afficher d'autres messages. La ligne 10 peut révéler le
     * secret, mais seulement après la fin : avant, rien dans la fenêtre ne le dévoile, pas même un message.<br>
     * Entrée(s) : fenetre, déjà ouverte.<br>
     * Sortie(s) : la partie dans la fenêtre ; true si elle est gagnée, false sinon.
     *
     * <p>Les essais précédents et leurs indices restent affichés, et chaque appel de jouer repart de zéro. Les pauses
     * sont permises (voir {@link Terminal}).
     *
     * <p>Le verdict est ce qui est passé à afficheMessage après le dernier essai, sans égard aux majuscules, aux
     * accents ni aux codes ANSI. Une défaite contient « perdu » ; une victoire contient « gagn » et pas « perdu ».
     */
    public static boolean jouer(Fenetre fenetre) {
        throw new UnsupportedOperationException("À écrire");
    }

    /**
     * Auteur : ...<br>
     * Date : ...<br>
     * Résumé : (fournie, non notée) ouvre la fenêtre et lance une partie. Fermer la fenêtre termine le
     * programme.<br>
     * Entrée(s) : les touches tapées dans la fenêtre.<br>
     * Sortie(s) : la partie dans la fenêtre.
     */
    public static void main(String[] args) {
        jouer(Fenetre.ouvrir(NBCASES, NBESSAIS));
    }
}
