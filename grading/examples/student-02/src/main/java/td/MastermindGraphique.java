package td;

public class MastermindGraphique
{
	static final int NBCASES = 5, NBCOUL = 6, NBESSAIS = 10;

	static void getCombinaison(Fenetre f, int combi[], int n)
	{
		int i;
		for (i = 0; i < combi.length; i++)
			combi[i] = Fenetre.VIDE;
		i = 0;
		while (i < combi.length)
		{
			int t = f.clavier();
			if (t == Fenetre.RETOUR && i > 0)
				combi[--i] = Fenetre.VIDE;
			if (t >= 0)
				combi[i++] = t;
			f.afficheCombinaison(combi, n);
		}
	}

	static boolean jouer(Fenetre f)
	{
		int secret[] = new int[NBCASES], combi[] = new int[NBCASES];
		int bp = 0;
		MastermindTexte.genereCombinaison(secret, NBCOUL);
		for (int n = 0; n < NBESSAIS && bp != NBCASES; n++)
		{
			getCombinaison(f, combi, n);
			bp = MastermindTexte.bienPlaces(combi, secret);
			f.afficheIndices(bp, MastermindTexte.malPlaces(combi, secret), n);
		}
		f.afficheMessage(bp == NBCASES ? "GAGNE" : "PERDU");
		return bp == NBCASES;
	}

	public static void main(String args[])
	{
		jouer(Fenetre.ouvrir(NBCASES, NBESSAIS));
	}
}
