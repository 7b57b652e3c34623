import java.util.Arrays;
import java.util.Random;
import java.util.Scanner;

public class Mastermind {
    public static final int NB_COUPS = 12;
    public static final int TAILLE_CODE = 4;
    public static final int NB_COULEURS = 6;
    public static final int CASE_VIDE = -1;

    private static final Scanner CLAVIER = new Scanner(System.in);

    public enum Couleur { JAUNE, BLEU, ROUGE, VERT, ORANGE, VIOLET }

    public enum Placement { VIDE, BLANC, NOIR }

    static Random r=new Random();

    public static void encode(int[] codeSecret) {
        for(int i=0;i<4;i++) codeSecret[i]=r.nextInt(6);
    }

    public static void afficherCodeSecret(int[] codeSecret) {
        System.out.println(Arrays.toString(codeSecret));
    }

    public static void initialiserPlateau(int[][] plateauJeu) {
        for(int[] l:plateauJeu) Arrays.fill(l,-1);
    }

    public static void afficherPlateau(int[][] plateauJeu) {
        for(int[] l:plateauJeu) if(l[0]!=-1) System.out.println(Arrays.toString(l));
    }

    public static void afficherCodePlacements(int[][] plateauPlacements, int numeroCoups) {
        System.out.println(Arrays.toString(plateauPlacements[numeroCoups]));
    }

    public static void saisieUtilisateur(int[][] plateauJeu, int numeroCoups) {
        System.out.print("? ");
        for(int i=0;i<4;i++) plateauJeu[numeroCoups][i]=CLAVIER.nextInt();
    }

    public static boolean estPresente(int coul, int[] codeSecret) {
        for(int c:codeSecret) if(c==coul) return true;
        return false;
    }

    public static boolean aGagne(int[][] plateauPlacements, int numeroCoups) {
        return Arrays.equals(plateauPlacements[numeroCoups],new int[]{2,2,2,2});
    }

    public static void decode(int[][] plateauJeu, int[][] plateauPlacements, int numeroCoups, int[] codeSecret) {
        int[] p=plateauJeu[numeroCoups];
        for(int i=0;i<4;i++) plateauPlacements[numeroCoups][i]=p[i]==codeSecret[i]?2:estPresente(p[i],codeSecret)?1:0;
    }

    public static void main(String[] args) {
        int[] s=new int[4];
        int[][] p=new int[12][4],q=new int[12][4];
        encode(s); initialiserPlateau(p);
        for(int n=0;n<12;n++){
            saisieUtilisateur(p,n); decode(p,q,n,s); afficherCodePlacements(q,n);
            if(aGagne(q,n)){ System.out.println("gagne"); return; }
        }
        System.out.println("perdu");
    }
}
