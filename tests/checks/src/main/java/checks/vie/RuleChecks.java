package checks.vie;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Named.named;

import grader.api.Check;
import grader.api.Trial;
import grader.kit.Grids;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Counting neighbours, and computing a generation. */
class RuleChecks {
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
    void givesBirthOnThree(JeuDeLaVie student) {
        expectFates(0, student);
    }

    @Check(question = "nouvelleValeur", points = 1)
    @Test
    void survivesOnTwoOrThree(JeuDeLaVie student) {
        expectFates(1, student);
    }

    @Check(question = "nouvelleMatrice", points = 2)
    @ParameterizedTest
    @MethodSource("closedGrids")
    void stepsAClosedGrid(List<Grid> grids, JeuDeLaVie student, Trial trial) {
        grids.forEach(grid -> expectNext(grid, false, student, trial));
    }

    @Check(question = "nouvelleMatrice", points = 2)
    @ParameterizedTest
    @MethodSource("tori")
    void stepsATorus(List<Grid> grids, JeuDeLaVie student, Trial trial) {
        grids.forEach(grid -> expectNext(grid, true, student, trial));
    }

    @Check(question = "nouvelleMatrice", points = 1)
    @Test
    void stepsAgainAndAgain(JeuDeLaVie student, Trial trial) {
        for (boolean torus : new boolean[] {false, true}) {
            Stream.iterate(Grid.GLIDER, grid -> grid.next(torus))
                    .limit(4)
                    .forEach(grid -> expectNext(grid, torus, student, trial));
        }
    }

    static Stream<Named<List<Grid>>> closedGrids(Random random) {
        return grids(
                random,
                "... ### ...",
                "#",
                ".",
                "###",
                "# # #",
                "## #.",
                "## ##",
                "#..# #..# #..#",
                "### ... ... ###",
                "#.# .#. #.#",
                ".##. #### #### .##.");
    }

    static Stream<Named<List<Grid>>> tori(Random random) {
        return grids(
                random,
                "#... #... #... ....",
                "#.. .#. ..#",
                "#..# .... .... #...",
                "##..# ..... .....",
                "#.. #.. ... ... #..");
    }

    private static Stream<Named<List<Grid>>> grids(Random random, String... fixed) {
        Stream<Grid> still = Stream.of(Grid.of(".... .##. .##. ...."));
        Stream<Grid> drawn = Stream.of(new int[][] {{4, 4}, {3, 6}, {6, 3}, {7, 9}, {30, 4}, {4, 30}})
                .map(shape -> Grid.random(shape[0], shape[1], random));
        Stream<Grid> everyFate = IntStream.range(0, 2 * 9).mapToObj(n -> Grid.around(n / 9, n % 9));
        List<Grid> grids = Stream.of(Stream.of(fixed).map(Grid::of), still, everyFate, drawn)
                .flatMap(part -> part)
                .toList();
        return Stream.of(named(String.valueOf(grids.size()), grids));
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
        for (Grid grid : grids) {
            int[][] counts = grid.neighbours(torus);
            for (int cell = 0; cell < grid.rows() * grid.columns(); cell++) {
                expectCount(grid, cell / grid.columns(), cell % grid.columns(), counts, torus, student, trial);
            }
        }
    }

    private static void expectInLargeGrids(boolean torus, Random random, JeuDeLaVie student, Trial trial) {
        for (Grid grid :
                List.of(Grid.random(5, 30, random), Grid.random(30, 5, random), new Grid(Grids.filled(30, 30, 1)))) {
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
        assertThat(count(grid, i, j, torus, student)).isEqualTo(counts[i][j]);
    }

    private static void expectFates(int value, JeuDeLaVie student) {
        for (int neighbours = 0; neighbours <= 8; neighbours++) {
            assertThat(student.nouvelleValeur(value, neighbours)).isEqualTo(Grid.fate(value, neighbours));
        }
    }

    private static void expectNext(Grid grid, boolean torus, JeuDeLaVie student, Trial trial) {
        trial.given(() -> Grid.draw(grid.cells()));
        int[][] expected = grid.next(torus).cells();
        int[][] next = next(grid, torus, student);
        if (!Arrays.deepEquals(next, expected)) {
            throw trial.wrong("next.wrong").comparing(Grid.draw(expected), Grid.draw(next));
        }
    }
}
