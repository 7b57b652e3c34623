import java.util.Arrays;
import java.util.Random;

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

    static Random r=new Random();
    static int[] DI={-1,1,0,0},DJ={0,0,1,-1};

    public static void initChamp(int[][] champ, int taille) {
        for(int[] l:champ) Arrays.fill(l,HERBE);
        for(int k=0;k<12;k++) champ[r.nextInt(taille)][r.nextInt(taille)]=MOUTON;
    }

    public static void afficherChamp(int[][] champ, int taille) {
        for(int[] l:champ) System.out.println("|"+new String(l,0,taille)+"|");
    }

    public static int bouge() {
        return r.nextInt(4);
    }

    public static boolean verifGrille(int dep, int i, int j, int taille) {
        int x=i+DI[dep],y=j+DJ[dep];
        return x>=0&&y>=0&&x<taille&&y<taille;
    }

    public static boolean herbeAutour(int[][] champ, int i, int j, int taille) {
        for(int d=0;d<4;d++) if(verifGrille(d,i,j,taille)&&champ[i+DI[d]][j+DJ[d]]==HERBE) return true;
        return false;
    }

    public static void evolue(int[][] champ, int taille) {
        boolean[][] vu=new boolean[taille][taille];
        for(int i=0;i<taille;i++) for(int j=0;j<taille;j++){
            if(champ[i][j]!=MOUTON||vu[i][j]) continue;
            int d=bouge();
            while(!verifGrille(d,i,j,taille)) d=bouge();
            int x=i+DI[d],y=j+DJ[d];
            champ[i][j]=VIDE;
            if(champ[x][y]==VIDE&&!herbeAutour(champ,x,y,taille)) continue;
            champ[x][y]=MOUTON; vu[x][y]=true;
        }
    }

    public static int compterMouton(int[][] champ, int taille) {
        int n=0;
        for(int[] l:champ) for(int c:l) if(c==MOUTON) n++;
        return n;
    }

    public static void tournoi(int[][] champ, int taille) {
        while(compterMouton(champ,taille)>1){ evolue(champ,taille); afficherChamp(champ,taille); }
    }

    public static void main(String[] args) {
        int[][] champ = new int[N][N];
        initChamp(champ, N);
        tournoi(champ, N);
    }
}
