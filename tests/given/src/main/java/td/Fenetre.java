package td;

/**
 * La fenêtre du Mastermind graphique. Interface fournie : une copie modifiée est ignorée à la notation.
 *
 * <p>Les couleurs sont 0 (rouge), 1 (vert), 2 (bleu), 3 (jaune), 4 (magenta) et 5 (cyan).
 */
public interface Fenetre {
    /** Renvoyé par {@link #clavier()} pour la touche Retour arrière. */
    int RETOUR = -1;

    /** Renvoyé par {@link #clavier()} pour toute touche qui n'est ni une couleur ni Retour arrière. */
    int AUTRE = -2;

    /** Dans une combinaison, une case sans pion. */
    int VIDE = -1;

    /**
     * Ouvre une fenêtre dont chaque ligne a {@code nbcases} cases. Les lignes 0 à {@code nbessais - 1} reçoivent les
     * essais, et la ligne {@code nbessais} peut révéler le secret. Elle reste ouverte après la partie ; la fermer
     * termine le programme.
     */
    static Fenetre ouvrir(int nbcases, int nbessais) {
        return FenetreSwing.ouvrir(nbcases, nbessais);
    }

    /** Attend une touche. Renvoie 0 à 5 pour r, v, b, j, m, c (ou leur majuscule), sinon RETOUR ou AUTRE. */
    int clavier();

    /** Dessine sur la ligne {@code n} une combinaison dont chaque case est une couleur ou VIDE. */
    void afficheCombinaison(int[] combi, int n);

    /** Écrit les deux indices à côté de la ligne {@code n}. */
    void afficheIndices(int bienPlaces, int malPlaces, int n);

    /** Écrit un message sous le plateau, à la place du précédent. */
    void afficheMessage(String message);
}
