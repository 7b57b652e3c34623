package td;

import java.awt.AWTError;
import java.awt.BorderLayout;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.FlowLayout;
import java.awt.Font;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.GraphicsEnvironment;
import java.awt.GridLayout;
import java.awt.HeadlessException;
import java.awt.RenderingHints;
import java.awt.event.KeyAdapter;
import java.awt.event.KeyEvent;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import javax.swing.JFrame;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.SwingUtilities;

/** La vraie fenêtre. Inutile de lire cette classe : tout ce qui sert au TP est dans {@link Fenetre}. */
final class FenetreSwing extends KeyAdapter implements Fenetre {
    private static final String LETTRES = "RVBJMC";
    private static final String[] NOMS = {"rouge", "vert", "bleu", "jaune", "magenta", "cyan"};
    private static final int[] TEINTES = {0xFF6655, 0x44BB55, 0x6699FF, 0xFFDD33, 0xEE77EE, 0x66EEEE};

    private final BlockingQueue<Integer> touches = new LinkedBlockingQueue<>();
    private final JLabel annonce = texte(" ", JLabel.CENTER);
    private final Pion[][] pions;
    private final JLabel[] indices;

    static Fenetre ouvrir(int nbcases, int nbessais) {
        try {
            GraphicsEnvironment.getLocalGraphicsEnvironment().getDefaultScreenDevice();
        } catch (HeadlessException | AWTError | UnsatisfiedLinkError pasDEcran) {
            System.err.println("Impossible d'ouvrir la fenêtre : il faut un écran, et un Java qui ne soit pas"
                    + " \"headless\" (la notation, elle, s'en passe).");
            System.exit(1);
        }
        return CompletableFuture.supplyAsync(() -> new FenetreSwing(nbcases, nbessais), SwingUtilities::invokeLater)
                .join();
    }

    private FenetreSwing(int nbcases, int nbessais) {
        pions = new Pion[nbessais + 1][nbcases];
        indices = new JLabel[nbessais + 1];
        JPanel plateau = new JPanel(new GridLayout(0, 1));
        for (int n = 0; n <= nbessais; n++) {
            JPanel ligne = new JPanel(new FlowLayout(FlowLayout.CENTER, 6, 3));
            JLabel titre = texte(n < nbessais ? "Essai " + (n + 1) : "Secret", JLabel.LEFT);
            titre.setPreferredSize(new Dimension(80, 30));
            ligne.add(titre);
            for (int j = 0; j < nbcases; j++) {
                pions[n][j] = new Pion(VIDE);
                ligne.add(pions[n][j]);
            }
            indices[n] = texte("", JLabel.RIGHT);
            indices[n].setPreferredSize(new Dimension(260, 30));
            ligne.add(indices[n]);
            plateau.add(ligne);
        }
        JFrame cadre = new JFrame("Mastermind");
        cadre.add(plateau, BorderLayout.CENTER);
        cadre.add(messageEtLegende(), BorderLayout.SOUTH);
        cadre.addKeyListener(this);
        cadre.setDefaultCloseOperation(JFrame.EXIT_ON_CLOSE);
        cadre.pack();
        cadre.setLocationRelativeTo(null);
        cadre.setVisible(true);
    }

    private JPanel messageEtLegende() {
        JPanel legende = new JPanel();
        for (int couleur = 0; couleur < NOMS.length; couleur++) {
            legende.add(new Pion(couleur));
            legende.add(new JLabel(NOMS[couleur] + "  "));
        }
        JPanel bas = new JPanel(new GridLayout(0, 1));
        bas.add(annonce);
        bas.add(legende);
        bas.add(new JLabel("Tapez la lettre d'une couleur. Retour arrière efface le dernier pion.", JLabel.CENTER));
        return bas;
    }

    private static JLabel texte(String contenu, int alignement) {
        JLabel texte = new JLabel(contenu, alignement);
        texte.setFont(new Font(Font.SANS_SERIF, Font.BOLD, 15));
        return texte;
    }

    @Override
    public void keyPressed(KeyEvent touche) {
        int couleur = LETTRES.indexOf(Character.toUpperCase(touche.getKeyChar()));
        if (couleur >= 0) {
            touches.add(couleur);
        } else if (touche.getKeyCode() == KeyEvent.VK_BACK_SPACE) {
            touches.add(RETOUR);
        } else if (touche.getKeyCode() != KeyEvent.VK_SHIFT) {
            touches.add(AUTRE);
        }
    }

    @Override
    public int clavier() {
        try {
            return touches.take();
        } catch (InterruptedException interruption) {
            throw new IllegalStateException("L'attente d'une touche a été interrompue.", interruption);
        }
    }

    @Override
    public void afficheCombinaison(int[] combi, int n) {
        verifier("Le numéro de ligne", n, 0, pions.length - 1);
        if (combi.length != pions[n].length) {
            throw new IllegalArgumentException("Il faut " + pions[n].length + " cases, et non " + combi.length + ".");
        }
        for (int j = 0; j < combi.length; j++) {
            int couleur = combi[j];
            Pion pion = pions[n][j];
            verifier("Une case", couleur, VIDE, NOMS.length - 1);
            SwingUtilities.invokeLater(() -> pion.colorer(couleur));
        }
    }

    @Override
    public void afficheIndices(int bienPlaces, int malPlaces, int n) {
        verifier("Le numéro de ligne", n, 0, pions.length - 1);
        SwingUtilities.invokeLater(
                () -> indices[n].setText("bien placés : " + bienPlaces + "   mal placés : " + malPlaces));
    }

    @Override
    public void afficheMessage(String message) {
        SwingUtilities.invokeLater(() -> annonce.setText(message));
    }

    /** Vérifie avant de passer la main à Swing, pour que l'erreur désigne la ligne de l'appelant. */
    private static void verifier(String quoi, int valeur, int min, int max) {
        if (valeur < min || valeur > max) {
            throw new IllegalArgumentException(quoi + " va de " + min + " à " + max + ", et non " + valeur + ".");
        }
    }

    /** Un disque qui porte la lettre de sa couleur : on peut jouer sans distinguer les couleurs. */
    private static final class Pion extends JLabel {
        Pion(int couleur) {
            super("", CENTER);
            setFont(new Font(Font.SANS_SERIF, Font.BOLD, 18));
            setForeground(Color.BLACK);
            setPreferredSize(new Dimension(34, 34));
            colorer(couleur);
        }

        void colorer(int couleur) {
            setText(couleur == VIDE ? "" : LETTRES.substring(couleur, couleur + 1));
            setBackground(couleur == VIDE ? Color.WHITE : new Color(TEINTES[couleur]));
        }

        @Override
        protected void paintComponent(Graphics crayon) {
            ((Graphics2D) crayon).setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
            crayon.setColor(getBackground());
            crayon.fillOval(0, 0, getWidth() - 1, getHeight() - 1);
            crayon.setColor(Color.GRAY);
            crayon.drawOval(0, 0, getWidth() - 1, getHeight() - 1);
            super.paintComponent(crayon);
        }
    }
}
