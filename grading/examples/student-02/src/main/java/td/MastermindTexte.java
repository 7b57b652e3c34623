package td;

import java.util.Scanner;

public class MastermindTexte
{
	static final int NBCASES = 5, NBCOUL = 4, NBESSAIS = 10;
	static Scanner sc = new Scanner(System.in);

	static void afficheCombinaison(int combin[])
	{
		for (int i = 0; i < combin.length; i++)
			System.out.printf("%d ", combin[i]);
		System.out.printf("\n");
	}

	static void genereCombinaison(int combin[], int nbcoul)
	{
		for (int i = 0; i < combin.length; i++)
			combin[i] = (int) (Math.random() * nbcoul);
	}

	static void getCombinaison(int combi[], int nbcoul)
	{
		String s = sc.nextLine();
		int i = 0;
		while (s.length() == combi.length && i < combi.length && s.charAt(i) >= '0' && s.charAt(i) < '0' + nbcoul)
		{
			combi[i] = s.charAt(i) - '0';
			i++;
		}
		if (i < combi.length)
		{
			System.out.println("Erreur, recommencez");
			getCombinaison(combi, nbcoul);
		}
	}

	static int bienPlaces(int combi[], int secret[])
	{
		int n = 0;
		for (int i = 0; i < combi.length; i++)
			n += combi[i] == secret[i] ? 1 : 0;
		return n;
	}

	static int malPlaces(int combi[], int secret[])
	{
		int a[] = new int[10], b[] = new int[10], n = 0;
		for (int i = 0; i < combi.length; i++)
			if (combi[i] != secret[i])
			{
				a[combi[i]]++;
				b[secret[i]]++;
			}
		for (int c = 0; c < 10; c++)
			n += Math.min(a[c], b[c]);
		return n;
	}

	static boolean jouer(int nbcases, int nbcoul, int nbessais)
	{
		int secret[] = new int[nbcases], combi[] = new int[nbcases];
		int bp = 0;
		genereCombinaison(secret, nbcoul);
		while (nbessais > 0 && bp != nbcases)
		{
			System.out.println("Votre essai ?");
			getCombinaison(combi, nbcoul);
			bp = bienPlaces(combi, secret);
			System.out.println("BP=" + bp + " MP=" + malPlaces(combi, secret));
			nbessais--;
		}
		System.out.println(bp == nbcases ? "GAGNE" : "PERDU");
		return bp == nbcases;
	}

	public static void main(String args[])
	{
		jouer(NBCASES, NBCOUL, NBESSAIS);
	}
}
