package td;

import java.util.Scanner;

public class Mastermind
{
	static final int NB_COUPS = 12;
	static final int TAILLE_CODE = 4;
	static final int NB_COULEURS = 6;
	static final int CASE_VIDE = -1;
	static Scanner sc = new Scanner(System.in);

	enum Couleur {JAUNE, BLEU, ROUGE, VERT, ORANGE, VIOLET}
	enum Placement {VIDE, BLANC, NOIR}

	static void encode(int codeSecret[])
	{
		for (int i = 0; i < 4; i++)
			codeSecret[i] = (int) (Math.random() * 6);
	}

	static void afficherCodeSecret(int codeSecret[])
	{
		System.out.printf("%d %d %d %d\n", codeSecret[0], codeSecret[1], codeSecret[2], codeSecret[3]);
	}

	static void initialiserPlateau(int plateauJeu[][])
	{
		for (int i = 0; i < NB_COUPS; i++)
			for (int j = 0; j < 4; j++)
				plateauJeu[i][j] = CASE_VIDE;
	}

	static void afficherPlateau(int plateauJeu[][])
	{
		for (int i = 0; i < NB_COUPS; i++)
		{
			for (int j = 0; j < 4; j++)
				System.out.printf("|%2d", plateauJeu[i][j]);
			System.out.printf("|\n");
		}
	}

	static void afficherCodePlacements(int plateauPlacements[][], int numeroCoups)
	{
		for (int j = 0; j < 4; j++)
			System.out.print(Placement.values()[plateauPlacements[numeroCoups][j]] + " ");
		System.out.println();
	}

	static void saisieUtilisateur(int plateauJeu[][], int numeroCoups)
	{
		boolean ok = false;
		while (!ok)
		{
			System.out.println("Entrez 4 couleurs :");
			String s = sc.nextLine();
			ok = s.length() == 7;
			for (int j = 0; ok && j < 4; j++)
			{
				int c = s.charAt(2 * j) - '0';
				if (c < 0 || c > 5 || (j < 3 && s.charAt(2 * j + 1) != ' '))
					ok = false;
				else
					plateauJeu[numeroCoups][j] = c;
			}
		}
	}

	static boolean estPresente(int coul, int codeSecret[])
	{
		return codeSecret[0] == coul || codeSecret[1] == coul || codeSecret[2] == coul || codeSecret[3] == coul;
	}

	static boolean aGagne(int plateauPlacements[][], int numeroCoups)
	{
		int somme = 0;
		for (int j = 0; j < 4; j++)
			somme += plateauPlacements[numeroCoups][j];
		return somme == 8;
	}

	static void decode(int plateauJeu[][], int plateauPlacements[][], int numeroCoups, int codeSecret[])
	{
		for (int j = 0; j < 4; j++)
		{
			if (plateauJeu[numeroCoups][j] == codeSecret[j])
				plateauPlacements[numeroCoups][j] = 2;
			else if (estPresente(plateauJeu[numeroCoups][j], codeSecret))
				plateauPlacements[numeroCoups][j] = 1;
		}
	}

	public static void main(String args[])
	{
		int code[] = new int[4];
		int jeu[][] = new int[NB_COUPS][4];
		int placements[][] = new int[NB_COUPS][4];
		int n = 0;
		boolean fini = false;

		encode(code);
		initialiserPlateau(jeu);
		while (!fini && n < NB_COUPS)
		{
			saisieUtilisateur(jeu, n);
			decode(jeu, placements, n, code);
			afficherPlateau(jeu);
			afficherCodePlacements(placements, n);
			fini = aGagne(placements, n);
			n++;
		}
		System.out.println(fini ? "VOUS AVEZ GAGNE" : "VOUS AVEZ PERDU");
		afficherCodeSecret(code);
	}
}
