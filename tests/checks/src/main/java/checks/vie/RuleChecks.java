package checks.vie;

import grader.api.Check;
import grader.api.Trial;
import grader.kit.Answers;
import grader.kit.Grids;
import grader.kit.Keepsakes;
import grader.kit.Refills;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Counting neighbours, and computing a generation. */
class RuleChecks {
    private static final Grid BLOCK = Grid.of(".... .##. .##. ....");

    /** The large grids are the same on every seed, as what only they show may show in few cells. */
    private static final Grid CROWDED = Grid.random(30, 30, new Random(1));

    private static final int[][] AROUND_THE_CROWD = CROWDED.neighbours(false);
    private static final int[][] AROUND_THE_CROWD_ON_A_TORUS = CROWDED.neighbours(true);

    private static final List<Grid> CLOSED_GRIDS = grids(
            "... ### ..., #, ., ###, # # #, ## #., ## ##, #..# #..# #..#, ### ... ... ###, #.# .#. #.#, .##. #### #### .##.",
            Grid.random(13, 23, new Random(4)),
            Grid.random(30, 4, new Random(5)),
            Grid.sparse(30, 30));

    private static final List<Grid> TORI = grids(
            "#... #... #... ...., #.. .#. ..#, #..# .... .... #..., ##..# ..... ....., #.. #.. ... ... #..",
            Grid.random(30, 4, new Random(2)),
            Grid.random(4, 30, new Random(3)),
            Grid.sparse(13, 19));

    @Check(question = "voisinsFinis", points = 1)
    @Test
    void countsTheEightNeighbours(Random random, JeuDeLaVie student, Trial trial) {
        expectAtTheCentre(false, random, student, trial);
    }

    @Check(question = "voisinsFinis", points = 1)
    @Test
    void stopsAtTheEdges(Random random, JeuDeLaVie student, Trial trial) {
        expectEverywhere(Grid.family(3, 3, random), false, student, trial);
        expectEverywhere(List.of(Grid.random(5, 5, random)), false, student, trial);
    }

    @Check(question = "voisinsFinis", points = 1)
    @Test
    void suitsGridsOfAnyShape(Random random, JeuDeLaVie student, Trial trial) {
        for (int[] shape : new int[][] {{1, 1}, {1, 3}, {3, 1}, {2, 2}, {2, 4}, {4, 2}}) {
            expectEverywhere(Grid.family(shape[0], shape[1], random), false, student, trial);
        }
        expectInLargeGrids(false, random, student, trial);
    }

    @Check(question = "voisinsToriques", points = 0.5)
    @Test
    void countsEightNeighboursUpToTheLastCorner(Random random, JeuDeLaVie student, Trial trial) {
        expectAtTheCentre(true, random, student, trial);
        // Or a method that only calls voisinsFinis would earn this.
        Grid full = Grid.of("### ### ###");
        expectCount(full, 2, 2, full.neighbours(true), true, student, trial);
    }

    @Check(question = "voisinsToriques", points = 1.5)
    @Test
    void wrapsAroundASquare(Random random, JeuDeLaVie student, Trial trial) {
        expectEverywhere(Grid.family(3, 3, random), true, student, trial);
        expectEverywhere(Grid.family(4, 4, random), true, student, trial);
    }

    @Check(question = "voisinsToriques", points = 2)
    @Test
    void wrapsRowsAndColumnsSeparately(Random random, JeuDeLaVie student, Trial trial) {
        expectEverywhere(Grid.family(3, 4, random), true, student, trial);
        expectEverywhere(Grid.family(4, 3, random), true, student, trial);
        expectInLargeGrids(true, random, student, trial);
    }

    @Check(question = "nouvelleValeur", points = 1)
    @Test
    void givesBirthOnThree(JeuDeLaVie student, Trial trial) {
        expectFates(0, student, trial);
    }

    @Check(question = "nouvelleValeur", points = 1)
    @Test
    void survivesOnTwoOrThree(JeuDeLaVie student, Trial trial) {
        expectFates(1, student, trial);
    }

    @Check(question = "nouvelleMatrice", points = 2)
    @Test
    void stepsAClosedGrid(Random random, JeuDeLaVie student, Trial trial) {
        expectSteps(CLOSED_GRIDS, false, random, student, trial);
    }

    @Check(question = "nouvelleMatrice", points = 2)
    @Test
    void stepsATorus(Random random, JeuDeLaVie student, Trial trial) {
        expectSteps(TORI, true, random, student, trial);
    }

    /** A blinker comes back to a grid that the method has seen, and a block never leaves it. */
    @Check(question = "nouvelleMatrice", points = 1)
    @Test
    void stepsAgainAndAgain(JeuDeLaVie student, Trial trial) {
        var results = new Keepsakes(trial);
        for (boolean torus : new boolean[] {false, true}) {
            for (Grid start : List.of(Grid.GLIDER, Grid.of("..... ..... .###. ..... ....."), BLOCK)) {
                Stream.iterate(start, grid -> grid.next(torus))
                        .limit(start == BLOCK ? 2 : 3)
                        .forEach(grid -> results.add(expectNext(grid, torus, student, trial)));
            }
        }
    }

    private static void expectSteps(List<Grid> fixed, boolean torus, Random random, JeuDeLaVie student, Trial trial) {
        var array = new Refills();
        fixed.forEach(grid -> expectNext(new Grid(array.holding(grid.cells())), torus, student, trial));
        for (int[] shape : new int[][] {{7, 9}, {3, 6}, {6, 3}, {4, 4}}) {
            expectNext(Grid.random(shape[0], shape[1], random), torus, student, trial);
        }
        // The mode alone changes between two calls. What the other mode gives is another check's business.
        Grid edge = Grid.of("#... #... #... ....");
        trial.thrownBy(() -> next(edge, !torus, student));
        expectNext(edge, torus, student, trial);
    }

    /** Those drawn, then every fate of a cell, the same cells in two shapes, and large ones. */
    private static List<Grid> grids(String pictures, Grid... large) {
        return Stream.of(
                        Stream.of(pictures.split(", ")).map(Grid::of),
                        Stream.of(BLOCK, Grid.of("###. ..#. #..#"), Grid.of("### ... #.# ..#")),
                        IntStream.range(0, 2 * 9).mapToObj(n -> Grid.around(n / 9, n % 9)),
                        Stream.of(large))
                .flatMap(part -> part)
                .toList();
    }

    static int count(Grid grid, int i, int j, boolean torus, JeuDeLaVie student) {
        return torus
                ? student.voisinsToriques(grid.cells(), grid.rows(), grid.columns(), i, j)
                : student.voisinsFinis(grid.cells(), grid.rows(), grid.columns(), i, j);
    }

    static int[][] next(Grid grid, boolean torus, JeuDeLaVie student) {
        return student.nouvelleMatrice(grid.cells(), grid.rows(), grid.columns(), torus);
    }

    private static void expectAtTheCentre(boolean torus, Random random, JeuDeLaVie student, Trial trial) {
        for (int size : new int[] {3, 5}) {
            for (Grid grid : Grid.family(size, size, random)) {
                expectCount(grid, size / 2, size / 2, grid.neighbours(torus), torus, student, trial);
            }
        }
    }

    private static void expectEverywhere(List<Grid> grids, boolean torus, JeuDeLaVie student, Trial trial) {
        var array = new Refills();
        for (Grid each : grids) {
            var grid = new Grid(array.holding(each.cells()));
            int[][] counts = grid.neighbours(torus);
            for (int cell = 0; cell < grid.rows() * grid.columns(); cell++) {
                expectCount(grid, cell / grid.columns(), cell % grid.columns(), counts, torus, student, trial);
            }
        }
    }

    private static void expectInLargeGrids(boolean torus, Random random, JeuDeLaVie student, Trial trial) {
        int[][] crowd = torus ? AROUND_THE_CROWD_ON_A_TORUS : AROUND_THE_CROWD;
        for (int cell = 0; cell < 30 * 30; cell += 29) {
            expectCount(CROWDED, cell / 30, cell % 30, crowd, torus, student, trial);
        }
        // Each follows a larger grid, or one of as many cells.
        for (Grid grid : List.of(
                new Grid(Grids.filled(29, 29, 1)),
                Grid.random(5, 28, random),
                Grid.random(28, 5, random),
                Grid.sparse(11, 14))) {
            int[][] counts = grid.neighbours(torus);
            for (int i : new int[] {0, grid.rows() / 2, grid.rows() - 1}) {
                for (int j : new int[] {0, grid.columns() / 2, grid.columns() - 1}) {
                    expectCount(grid, i, j, counts, torus, student, trial);
                }
            }
        }
    }

    private static void expectCount(
            Grid grid, int i, int j, int[][] counts, boolean torus, JeuDeLaVie student, Trial trial) {
        trial.given(() -> Grid.draw(grid.cells(), i, j));
        Answers.expect(trial, counts[i][j], () -> count(grid, i, j, torus, student));
    }

    private static void expectFates(int value, JeuDeLaVie student, Trial trial) {
        for (int neighbours = 0; neighbours <= 8; neighbours++) {
            int expected = Grid.fate(value, neighbours);
            int answer = student.nouvelleValeur(value, neighbours);
            if (answer != expected) {
                throw trial.wrong("answer.wrong")
                        .comparing(expected, answer)
                        .hint(answer == 1 - expected ? brokenRule(value, neighbours) : null);
            }
        }
    }

    private static String brokenRule(int value, int neighbours) {
        if (value == 0) {
            return neighbours == 3 ? "no-birth" : "birth-on-another-count";
        }
        return neighbours < 2 ? "survives-alone" : neighbours > 3 ? "survives-a-crowd" : "dies-in-good-company";
    }

    private static int[][] expectNext(Grid grid, boolean torus, JeuDeLaVie student, Trial trial) {
        trial.given(() -> Grid.draw(grid.cells()));
        int[][] expected = grid.next(torus).cells();
        int[][] next = next(grid, torus, student);
        if (!Arrays.deepEquals(next, expected)) {
            String shown = Grid.draw(next);
            String hint =
                    Answers.hintIfRightAfresh(trial, () -> Arrays.deepEquals(next(grid, torus, student), expected));
            throw trial.wrong("next.wrong")
                    .comparing(Grid.draw(expected), shown)
                    .hint(hint);
        }
        return next;
    }
}
