import java.util.Scanner;

public class JeuDeLaVie {
    private static final Scanner ENTREE = new Scanner(System.in);

    public static void initialiser(int[][] grille, int lignes, int colonnes) {
        for(int[] l:grille) for(int j=0;j<colonnes;j++) l[j]=ENTREE.nextInt();
    }

    public static void afficher(int[][] grille, int lignes, int colonnes) {
        for(int[] l:grille){ for(int c:l) System.out.print(c>0?"X":"-"); System.out.println(); }
    }

    public static int voisinsFinis(int[][] grille, int lignes, int colonnes, int i, int j) {
        int n=0;
        for(int k=0;k<9;k++){
            int x=i+k/3-1,y=j+k%3-1;
            if(k!=4&&x>=0&&y>=0&&x<lignes&&y<colonnes) n+=grille[x][y];
        }
        return n;
    }

    public static int voisinsToriques(int[][] grille, int lignes, int colonnes, int i, int j) {
        int n=0;
        for(int k=0;k<9;k++) if(k!=4) n+=grille[(i+k/3-1)%lignes][(j+k%3-1)%colonnes];
        return n;
    }

    public static int nouvelleValeur(int valeur, int voisins) {
        return voisins==3||voisins+valeur==3?1:0;
    }

    public static int[][] nouvelleMatrice(int[][] grille, int lignes, int colonnes, boolean torique) {
        int[][] m=new int[lignes][colonnes];
        for(int i=0;i<lignes;i++) for(int j=0;j<colonnes;j++)
            m[i][j]=nouvelleValeur(grille[i][j],torique?voisinsToriques(grille,lignes,colonnes,i,j):voisinsFinis(grille,lignes,colonnes,i,j));
        return m;
    }

    public static void main(String[] args) {
        int l=ENTREE.nextInt(),c=ENTREE.nextInt();
        int[][] g=new int[l][c];
        initialiser(g,l,c);
        int t=ENTREE.nextInt(),tore=ENTREE.nextInt();
        while(t-->0){ afficher(g,l,c); g=nouvelleMatrice(g,l,c,tore==1); }
    }
}
