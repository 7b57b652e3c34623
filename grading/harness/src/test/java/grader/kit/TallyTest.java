package grader.kit;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TallyTest {
    private static final int RUNS = 300;

    @ParameterizedTest
    @CsvSource({
        "1 1, SOUND",
        "1 1 1 1 1 1, SOUND",
        "125 100 100 100, SOUND",
        "75 100 100 100, SOUND",
        "75 100 75 100 75 100 75 100 75 100, SOUND",
        "2 1, UNEVEN",
        "2 1 1 1 1 1, UNEVEN",
        "2 2 2 1, UNEVEN",
        "1 2 2 2 2 2 2 2 2 1, UNEVEN",
        "1 1 0, MISSING",
        "1 0 0 0, MISSING"
    })
    void judgesTheseWeights(String weights, Tally.Verdict expected) {
        int[] shares = Stream.of(weights.split(" ")).mapToInt(Integer::parseInt).toArray();
        int[] urn = IntStream.range(0, shares.length)
                .flatMap(value -> IntStream.range(0, shares[value]).map(ball -> value))
                .toArray();
        var random = new SplittableRandom(1);
        for (int run = 0; run < RUNS; run++) {
            var tally = new Tally(shares.length, true, () -> "");
            while (tally.verdict() == Tally.Verdict.OPEN) {
                tally.count(urn[random.nextInt(urn.length)]);
            }
            assertThat(tally.verdict()).isEqualTo(expected);
        }
    }

    /** The share of a pair that the lab's many tallies must each stay under, for one in 10^9 in all. */
    @Test
    void aGapOfAQuarterIsRejectedLessThanOnceInTenToTheThirteen() {
        assertThat(chanceOfRejection(100.0 / 175)).isPositive().isLessThan(1e-13);
    }

    @Test
    void twoToOneIsPassedLessThanOnceInAMillion() {
        assertThat(1 - chanceOfRejection(2.0 / 3)).isLessThan(1e-6);
    }

    /** Exact, for two values: it carries the chance of each open pair of counts from one draw to the next. */
    private static double chanceOfRejection(double share) {
        double rejected = 0;
        Map<Integer, Double> open = Map.of(0, 1.0);
        for (int draws = 1; !open.isEmpty(); draws++) {
            var next = new HashMap<Integer, Double>();
            open.forEach((firsts, chance) -> {
                next.merge(firsts + 1, chance * share, Double::sum);
                next.merge(firsts, chance * (1 - share), Double::sum);
            });
            for (int firsts : List.copyOf(next.keySet())) {
                Tally.Verdict verdict =
                        Tally.evenness(Math.max(firsts, draws - firsts), Math.min(firsts, draws - firsts));
                double ended = verdict == Tally.Verdict.OPEN ? 0 : next.remove(firsts);
                rejected += verdict == Tally.Verdict.SOUND ? 0 : ended;
            }
            open = next;
        }
        return rejected;
    }
}
