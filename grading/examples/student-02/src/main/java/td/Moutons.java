package td;

public class Moutons
{
	static final int N = 10, NB_MOUTONS = 12;
	static final char MOUTON = 'M', HERBE = 'H', VIDE = ' ';
	static final int NORD = 0, SUD = 1, EST = 2, OUEST = 3;

	static void initChamp(int champ[][], int taille)
	{
		for (int i = 0; i < taille; i++)
			for (int j = 0; j < taille; j++)
				champ[i][j] = HERBE;
		while (compterMouton(champ, taille) < NB_MOUTONS)
			champ[(int) (Math.random() * taille)][(int) (Math.random() * taille)] = MOUTON;
	}

	static void afficherChamp(int champ[][], int taille)
	{
		for (int i = 0; i < taille; i++)
		{
			for (int j = 0; j < taille; j++)
				System.out.printf("|%c", champ[i][j]);
			System.out.printf("|\n");
		}
	}

	static int bouge()
	{
		return (int) (Math.random() * 4);
	}

	static boolean verifGrille(int dep, int i, int j, int taille)
	{
		if (dep == NORD) return i > 0;
		if (dep == SUD) return i < taille - 1;
		if (dep == EST) return j < taille - 1;
		return j > 0;
	}

	static boolean herbeAutour(int champ[][], int i, int j, int taille)
	{
		return (i > 0 && champ[i - 1][j] == HERBE) || (i < taille - 1 && champ[i + 1][j] == HERBE)
			|| (j > 0 && champ[i][j - 1] == HERBE) || (j < taille - 1 && champ[i][j + 1] == HERBE);
	}

	/* tous les moutons bougent en meme temps */
	static void evolue(int champ[][], int taille)
	{
		boolean arrive[][] = new boolean[taille][taille];
		boolean vit[][] = new boolean[taille][taille];
		int i, j, d;

		for (i = 0; i < taille; i++)
			for (j = 0; j < taille; j++)
				if (champ[i][j] == MOUTON)
				{
					do d = bouge(); while (!verifGrille(d, i, j, taille));
					arrive[d == NORD ? i - 1 : d == SUD ? i + 1 : i][d == EST ? j + 1 : d == OUEST ? j - 1 : j] = true;
					champ[i][j] = VIDE;
				}
		for (i = 0; i < taille; i++)
			for (j = 0; j < taille; j++)
				vit[i][j] = arrive[i][j] && (champ[i][j] == HERBE || herbeAutour(champ, i, j, taille));
		for (i = 0; i < taille; i++)
			for (j = 0; j < taille; j++)
				if (vit[i][j])
					champ[i][j] = MOUTON;
	}

	static int compterMouton(int champ[][], int taille)
	{
		int n = 0;
		for (int i = 0; i < taille * taille; i++)
			if (champ[i / taille][i % taille] == MOUTON)
				n++;
		return n;
	}

	static void tournoi(int champ[][], int taille)
	{
		afficherChamp(champ, taille);
		while (compterMouton(champ, taille) > 1)
		{
			Terminal.attendre(2000);
			Terminal.effacer();
			evolue(champ, taille);
			afficherChamp(champ, taille);
		}
	}

	public static void main(String args[])
	{
		int champ[][] = new int[N][N];
		initChamp(champ, N);
		tournoi(champ, N);
	}
}
