package lab;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import grader.results.ExerciseResult;
import grader.results.FailedCheck;
import grader.results.QuestionResult;
import grader.text.Language;
import java.io.IOException;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Right work that stretches a rule, and wrong work that barely breaks one. */
class SamplesTest {
    private static final int SEEDS = Integer.getInteger("seeds", 1);

    /** One run goes through a few seeds, and both languages. */
    @ParameterizedTest
    @MethodSource("lab.Sample#all")
    void getsItsVerdict(Sample sample) {
        int first = Math.floorMod(sample.name().hashCode(), 6);
        for (int seed = first; seed < first + SEEDS; seed++) {
            ExerciseResult result = Lab.grade(sample, seed, Language.values()[seed % 2]);
            assertThat(Lab.verdict(result)).as("seed %d: %s", seed, result).isEqualTo(sample.verdict());
        }
    }

    /** How many points a fault costs must not depend on the seed either, even where it only shows by chance. */
    @ParameterizedTest
    @MethodSource("faultsThatShowByChance")
    void getsTheSamePointsOnEverySeed(Sample sample) {
        assertThat(LongStream.range(0, 4)
                        .mapToObj(seed -> Lab.grade(sample, seed, Language.EN).points())
                        .distinct())
                .hasSize(1);
    }

    static Stream<Sample> faultsThatShowByChance() throws IOException {
        return Sample.all().stream()
                .filter(sample ->
                        sample.verdict().matches(".*(sheep-on-one-another|never-starves|waits-for-exactly-one).*"));
    }

    /** A fault costs the checks that are about it, and leaves the others of its question. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            never the last colour, which leaves the pegs independent | drawsEveryColourEvenly
            draw.txt: rounded                                        | drawsEveryColourEvenly
            shuffles the colours                                     | drawsPegsIndependently
            one try too many                                         | endsOnAWinOrAfterTheLastTry
            Graphique/game.txt: eleven tries                         | endsOnAWinOrAfterTenTries
            a thirteenth row is asked for before its line is read    | allowsTwelveTries
            reads any digits by itself                               | allowsTwelveTries
            one win makes every later game won                       | playsASecondGame
            """)
    void losesThatCheckOnly(String name, String check) throws IOException {
        Sample sample = Sample.all().stream()
                .filter(each -> each.name().endsWith(name) && !each.verdict().isEmpty())
                .findFirst()
                .orElseThrow();
        assertThat(Lab.grade(sample, 1, Language.EN).questions())
                .flatExtracting(QuestionResult::failedChecks)
                .extracting(FailedCheck::id)
                .containsExactly(check);
    }

    @Test
    void everyHintIsEarnedByASample() throws IOException {
        String verdicts = Sample.all().stream().map(Sample::verdict).collect(joining());
        assertThat(Texts.hints().keySet())
                .isNotEmpty()
                .allSatisfy(id -> assertThat(verdicts).contains("{" + id + "}"));
    }
}
