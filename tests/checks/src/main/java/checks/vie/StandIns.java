package checks.vie;

import grader.api.StandIn;
import grader.kit.Grids;
import java.util.function.IntBinaryOperator;

/** What later questions are graded with in place of the student's faulty methods. */
final class StandIns {
    private StandIns() {}

    /** The film plants the cells. */
    @StandIn(onlyFor = "main")
    static void initialiser(int[][] grille, int lignes, int colonnes) {}

    @StandIn(onlyFor = {"initialiser", "nouvelleMatrice", "main"})
    static void afficher(int[][] grille, int lignes, int colonnes) {}

    @StandIn
    static int voisinsFinis(int[][] grille, int lignes, int colonnes, int i, int j) {
        return around(
                i,
                j,
                (row, column) ->
                        row < 0 || column < 0 || row >= lignes || column >= colonnes ? 0 : grille[row][column]);
    }

    @StandIn
    static int voisinsToriques(int[][] grille, int lignes, int colonnes, int i, int j) {
        return around(i, j, (row, column) -> grille[Math.floorMod(row, lignes)][Math.floorMod(column, colonnes)]);
    }

    @StandIn
    static int nouvelleValeur(int valeur, int voisins) {
        return Grid.fate(valeur, voisins);
    }

    @StandIn
    static int[][] nouvelleMatrice(int[][] grille, int lignes, int colonnes, boolean torique) {
        return new Grid(Grids.of(lignes, colonnes, (i, j) -> grille[i][j]))
                .next(torique)
                .cells();
    }

    private static int around(int i, int j, IntBinaryOperator cell) {
        int[][] window = Grids.of(3, 3, (row, column) -> cell.applyAsInt(i + row - 1, j + column - 1));
        return Grids.count(window, 1) - window[1][1];
    }
}
