package checks.vie;

import static org.assertj.core.api.Assertions.assertThat;

import grader.kit.Grids;
import java.util.Arrays;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The expected generations, against the Life Lexicon. */
class GridTest {
    private static final String PULSAR = "..###...###.. ............. #....#.#....# #....#.#....# #....#.#....# "
            + "..###...###.. ............. ..###...###.. #....#.#....# #....#.#....# #....#.#....# ............. "
            + "..###...###..";

    @ParameterizedTest
    @CsvSource({"###, 2", ".### ###., 2", "##.. ##.. ..## ..##, 2", PULSAR + ", 3"})
    void oscillatorsHaveTheirPeriod(String pattern, int period) {
        assertThat(period(placed(pattern, 19, 19, 3), false)).isEqualTo(period);
    }

    @ParameterizedTest
    @CsvSource({"10, 10, 40", "6, 8, 96"})
    void aGliderGoesRoundATorus(int rows, int columns, int period) {
        assertThat(period(placed(".#. ..# ###", rows, columns, 0), true)).isEqualTo(period);
    }

    @Test
    void diehardIsGoneAtGeneration130() {
        assertThat(Stream.iterate(placed("......#. ##...... .#...###", 60, 60, 25), grid -> grid.next(false))
                        .limit(200)
                        .takeWhile(grid -> Grids.count(grid.cells(), 1) > 0)
                        .count())
                .isEqualTo(130);
    }

    @Test
    void theStandInsCountAsTheChecksDo() {
        var random = new Random(1);
        for (int n = 0; n < 200; n++) {
            Grid grid = Grid.random(3 + random.nextInt(5), 3 + random.nextInt(5), random);
            int rows = grid.rows();
            int columns = grid.columns();
            assertThat(Grids.of(rows, columns, (i, j) -> StandIns.voisinsFinis(grid.cells(), rows, columns, i, j)))
                    .isDeepEqualTo(grid.neighbours(false));
            assertThat(Grids.of(rows, columns, (i, j) -> StandIns.voisinsToriques(grid.cells(), rows, columns, i, j)))
                    .isDeepEqualTo(grid.neighbours(true));
        }
    }

    private static Grid placed(String pattern, int rows, int columns, int margin) {
        int[][] cells = new int[rows][columns];
        int row = margin;
        for (int[] line : Grid.of(pattern).cells()) {
            System.arraycopy(line, 0, cells[row++], margin, line.length);
        }
        return new Grid(cells);
    }

    private static long period(Grid start, boolean torus) {
        return 1
                + Stream.iterate(start.next(torus), grid -> grid.next(torus))
                        .limit(200)
                        .takeWhile(grid -> !Arrays.deepEquals(grid.cells(), start.cells()))
                        .count();
    }
}
