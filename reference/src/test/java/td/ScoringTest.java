package td;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import td.Mastermind.Placement;

/** Both ways of scoring a guess, against figures published elsewhere. */
class ScoringTest {
    private static final List<String> COLUMNS = List.of("00 01 02 03 04 10 11 12 13 20 21 22 30 40".split(" "));

    @ParameterizedTest
    @CsvSource(textBlock = """
            02113, 00000, 1, 0
            02113, 20000, 0, 2
            02113, 13133, 2, 1
            02113, 13113, 3, 0
            02113, 12113, 4, 0
            31221, 00000, 0, 0
            31221, 11111, 2, 0
            31221, 22222, 2, 0
            31221, 11223, 3, 2
            31221, 11232, 2, 3
            31221, 13221, 3, 2
            31221, 31221, 5, 0
            """)
    void agreesWithTheExamplesOfTp3(String secret, String guess, int black, int white) {
        assertThat(count(pegs(guess), pegs(secret))).isEqualTo(black + "" + white);
    }

    @ParameterizedTest
    @CsvSource(textBlock = """
            0000, 625 0 0 0 0 500 0 0 0 150 0 0 20 1
            0001, 256 308 61 0 0 317 156 27 0 123 24 3 20 1
            0011, 256 256 96 16 1 256 208 36 0 114 32 4 20 1
            0012, 81 276 222 44 2 182 230 84 4 105 40 5 20 1
            0123, 16 152 312 136 9 108 252 132 8 96 48 6 20 1
            """)
    void aFirstGuessSplitsThe1296CodesAsPublished(String guess, String row) {
        assertThat(split(pegs(guess), ScoringTest::decode)).isEqualTo(row);
        assertThat(split(pegs(guess), ScoringTest::count)).isEqualTo(row);
    }

    private static String split(int[] guess, BiFunction<int[], int[], String> score) {
        List<String> scores = IntStream.range(0, 1296)
                .mapToObj(n -> score.apply(guess, new int[] {n / 216, n / 36 % 6, n / 6 % 6, n % 6}))
                .toList();
        return String.join(
                " ",
                COLUMNS.stream()
                        .map(column -> "" + Collections.frequency(scores, column))
                        .toList());
    }

    private static String count(int[] guess, int[] secret) {
        return MastermindTexte.bienPlaces(guess, secret) + "" + MastermindTexte.malPlaces(guess, secret);
    }

    private static String decode(int[] guess, int[] secret) {
        int[][] board = new int[12][4];
        int[][] marks = new int[12][4];
        board[0] = guess;
        Mastermind.decode(board, marks, 0, secret);
        List<Placement> row = Arrays.stream(marks[0])
                .mapToObj(mark -> Placement.values()[mark])
                .toList();
        return Collections.frequency(row, Placement.NOIR) + "" + Collections.frequency(row, Placement.BLANC);
    }

    private static int[] pegs(String digits) {
        return digits.chars().map(digit -> digit - '0').toArray();
    }
}
