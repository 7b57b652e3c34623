package td;

import java.util.Scanner;

public class JeuDeLaVie
{
	static Scanner sc = new Scanner(System.in);

	static void initialiser(int g[][], int l, int c)
	{
		for (int i = 0; i < l; i++)
			for (int j = 0; j < c; j++)
				g[i][j] = sc.nextInt();
	}

	static void afficher(int g[][], int l, int c)
	{
		for (int i = 0; i < l; i++)
		{
			for (int j = 0; j < c; j++)
				System.out.printf("%d ", g[i][j]);
			System.out.printf("\n");
		}
		System.out.printf("\n");
	}

	static int voisinsFinis(int g[][], int l, int c, int i, int j)
	{
		int n = 0;
		for (int a = i - 1; a <= i + 1; a++)
			for (int b = j - 1; b <= j + 1; b++)
				if (a >= 0 && a < l && b >= 0 && b < c && (a != i || b != j))
					n += g[a][b];
		return n;
	}

	static int voisinsToriques(int g[][], int l, int c, int i, int j)
	{
		int haut = i == 0 ? l - 1 : i - 1, bas = (i + 1) % l;
		int gauche = j == 0 ? c - 1 : j - 1, droite = (j + 1) % c;
		return g[haut][gauche] + g[haut][j] + g[haut][droite] + g[i][gauche] + g[i][droite]
			+ g[bas][gauche] + g[bas][j] + g[bas][droite];
	}

	static int nouvelleValeur(int v, int n)
	{
		if (v == 0 && n == 3) return 1;
		if (v == 1 && (n == 2 || n == 3)) return 1;
		return 0;
	}

	static int[][] nouvelleMatrice(int g[][], int l, int c, boolean torique)
	{
		int m[][] = new int[l][c];
		for (int i = 0; i < l; i++)
			for (int j = 0; j < c; j++)
				if (torique)
					m[i][j] = nouvelleValeur(g[i][j], voisinsToriques(g, l, c, i, j));
				else
					m[i][j] = nouvelleValeur(g[i][j], voisinsFinis(g, l, c, i, j));
		return m;
	}

	public static void main(String args[])
	{
		int l = sc.nextInt(), c = sc.nextInt();
		int g[][] = new int[l][c];
		initialiser(g, l, c);
		int t = sc.nextInt(), mode = sc.nextInt();
		for (int k = 0; k < t; k++)
		{
			afficher(g, l, c);
			g = nouvelleMatrice(g, l, c, mode == 1);
		}
	}
}
