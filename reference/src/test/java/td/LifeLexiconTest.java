package td;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LifeLexiconTest {
    private static final String GLIDER = ".O./..O/OOO";
    private static final String ARM = "..OOO...OOO..";
    private static final String SIDES = "/O....O.O....O/O....O.O....O/O....O.O....O/";
    private static final String PULSAR = ARM + "/" + SIDES + ARM + "//" + ARM + SIDES + "/" + ARM;

    @Test
    void aGliderMovesOneCellDiagonallyInFourGenerations() {
        assertThat(after(4, grid(GLIDER, 8, 8, 1), false)).isDeepEqualTo(grid(GLIDER, 8, 8, 2));
    }

    @ParameterizedTest
    @CsvSource({"10, 10, 40", "6, 8, 96", "8, 6, 96"})
    void aGliderComesBackRoundATorus(int rows, int columns, int generations) {
        assertThat(period(grid(GLIDER, rows, columns, 0), true)).isEqualTo(generations);
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource({"blinker, OOO, 2", "toad, .OOO/OOO., 2", "beacon, OO../O.../...O/..OO, 2", "pulsar, " + PULSAR + ", 3"})
    void oscillatorsHaveTheirPeriod(String name, String pattern, int period) {
        assertThat(period(grid(pattern, 17, 19, 2), false)).isEqualTo(period);
    }

    @Test
    void diehardIsGoneAtGeneration130() {
        int[][] last = after(129, grid("......O./OO....../.O...OOO", 60, 60, 25), false);

        assertThat(last).isNotEqualTo(new int[60][60]);
        assertThat(after(1, last, false)).isDeepEqualTo(new int[60][60]);
    }

    private static int period(int[][] start, boolean torus) {
        return IntStream.rangeClosed(1, 100)
                .filter(generations -> Arrays.deepEquals(after(generations, start, torus), start))
                .findFirst()
                .orElseThrow();
    }

    private static int[][] after(int generations, int[][] start, boolean torus) {
        int[][] grid = start;
        for (int generation = 0; generation < generations; generation++) {
            grid = JeuDeLaVie.nouvelleMatrice(grid, grid.length, grid[0].length, torus);
        }
        return grid;
    }

    private static int[][] grid(String pattern, int rows, int columns, int margin) {
        int[][] grid = new int[rows][columns];
        String[] lines = pattern.split("/");
        for (int i = 0; i < lines.length; i++) {
            for (int j = 0; j < lines[i].length(); j++) {
                grid[margin + i][margin + j] = lines[i].charAt(j) == 'O' ? 1 : 0;
            }
        }
        return grid;
    }
}
