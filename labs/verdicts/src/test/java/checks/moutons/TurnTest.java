package checks.moutons;

import static checks.moutons.Moutons.HERBE;
import static checks.moutons.Moutons.MOUTON;
import static checks.moutons.Moutons.VIDE;
import static org.assertj.core.api.Assertions.assertThat;

import checks.pegs.Pegs;
import grader.kit.Grids;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class TurnTest {
    private static final int[] CELLS = {VIDE, HERBE, MOUTON};

    @ParameterizedTest
    @MethodSource("checks.moutons.Reading#all")
    void allowsWhatEachReadingDoes(Reading reading) {
        var random = new Random(reading.toString().hashCode());
        for (int n = 0; n < 1_500; n++) {
            int size = 2 + random.nextInt(5);
            int sheep = 1 + random.nextInt(Math.min(size * size, Moutons.NB_MOUTONS));
            int[][] before = Fields.random(size, sheep, random, HERBE, VIDE, CELLS[n % 2]);
            int[][] after = reading.play(before, random);
            assertThat(Turn.isAllowed(before, after))
                    .as(() -> Fields.draw(before) + "\n" + Fields.draw(after))
                    .isTrue();
        }
    }

    /** Every two-by-two field with up to two sheep, against every field that could follow. */
    @Test
    void allowsNothingElseOnTheSmallestFields() {
        List<int[][]> fields = Pegs.all(4, 3).stream()
                .map(cells -> Grids.of(2, 2, (i, j) -> CELLS[cells[2 * i + j]]))
                .toList();
        var random = new Random(1);
        for (int[][] before :
                fields.stream().filter(field -> Fields.sheep(field) <= 2).toList()) {
            var played = new HashSet<String>();
            for (Reading reading : Reading.all()) {
                for (int n = 0; n < 1 << 2 * Fields.sheep(before) + 1; n++) {
                    played.add(Arrays.deepToString(reading.play(before, random)));
                }
            }
            assertThat(fields.stream()
                            .filter(after -> Turn.isAllowed(before, after))
                            .map(Arrays::deepToString))
                    .as(Fields.draw(before))
                    .containsExactlyInAnyOrderElementsOf(played);
        }
    }
}
