package td;

/**
 * TP3, partie 2 : le Mastermind dans une fenêtre (mastermind-graphique, 8 points). Remplacez chaque {@code throw}
 * par votre code, et complétez Auteur et Date.
 *
 * <p>La fenêtre est fournie : lisez {@link Fenetre}. Réutilisez les méthodes de {@link MastermindTexte}.
 *
 * <p>Règles de notation, en plus de celles de chaque méthode :
 *
 * <ul>
 *   <li>Déclarations. Écrivez en Java 25, dans ce fichier. Gardez le paquet td, le nom de la classe, et pour chaque
 *       méthode son nom, son {@code static}, ses paramètres et son type de retour. Vous pouvez changer la
 *       visibilité (tant que tout compile), et ajouter des {@code throws}, des méthodes, des champs ou des classes.
 *       Gardez les valeurs des trois constantes.
 *   <li>Compilation (1 point, acquis seulement si l'exercice en rapporte un autre). Aucune erreur et aucun
 *       avertissement dans ce fichier, avec les options -Xlint de javac : cast, deprecation, divzero, empty,
 *       fallthrough, finally, rawtypes, removal, static, unchecked.
 *   <li>Appels. Chaque méthode est testée seule, sans passer d'abord par main, et peut être appelée de nombreuses
 *       fois de suite : initialisez vos champs là où vous les déclarez. Les arguments sont toujours valides, les
 *       tableaux ont exactement la taille annoncée, et tout se compte à partir de 0.
 *   <li>Effets. Une méthode ne modifie que ce que sa règle indique : toucher à un autre argument est une faute.
 *       Afficher du texte en plus (invites, traces) est permis, sauf si la règle dit ce qui est montré.
 *   <li>Fenêtre. Les tests passent leur propre Fenetre : utilisez celle reçue en paramètre, sans en ouvrir une
 *       autre, et lisez les touches avec sa méthode clavier. Lire plus de touches que la règle ne demande est une
 *       faute.
 *   <li>Verdict. C'est ce qui est passé à afficheMessage après le dernier essai, sans tenir compte des majuscules,
 *       des accents ni des codes ANSI. Une défaite contient « perdu » ; une victoire contient « gagn » et ne
 *       contient pas « perdu ».
 *   <li>Limites. Pas de fichiers, de réseau, de processus, de threads ni de réflexion. System.exit ne peut servir
 *       qu'à terminer un main. Les pauses et l'effacement de l'écran sont permis (voir {@link Terminal}). La
 *       vitesse ne rapporte rien, mais un appel qui n'en finit pas est arrêté (après un million d'étapes au moins).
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
     * Fenetre.VIDE dans les autres cases. Ces pions ne vont sur aucune autre ligne.<br>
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
