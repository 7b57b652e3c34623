package checks.mastermind;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import checks.pegs.Marks;
import checks.pegs.Pegs;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The expected marks, against the handout and a published table. */
class MarksTest {
    @ParameterizedTest
    @CsvSource({
        "02113, 00000, 1, 0", "02113, 20000, 0, 2", "02113, 13133, 2, 1", "02113, 13113, 3, 0", "02113, 12113, 4, 0",
        "31221, 00000, 0, 0", "31221, 11111, 2, 0", "31221, 22222, 2, 0", "31221, 11223, 3, 2", "31221, 11232, 2, 3",
        "31221, 13221, 3, 2", "31221, 31221, 5, 0"
    })
    void agreeWithTheHandout(String secret, String guess, int black, int white) {
        assertThat(Marks.of(Pegs.of(guess), Pegs.of(secret))).isEqualTo(new Marks(black, white));
    }

    @ParameterizedTest
    @CsvSource({
        "0000, 625 0 0 0 0 500 0 0 0 150 0 0 20 1",
        "0001, 256 308 61 0 0 317 156 27 0 123 24 3 20 1",
        "0011, 256 256 96 16 1 256 208 36 0 114 32 4 20 1",
        "0012, 81 276 222 44 2 182 230 84 4 105 40 5 20 1",
        "0123, 16 152 312 136 9 108 252 132 8 96 48 6 20 1"
    })
    void splitTheCodesAsPublished(String guess, String sizes) {
        Map<Marks, Long> split =
                Pegs.all(4, 6).stream().collect(groupingBy(code -> Marks.of(Pegs.of(guess), code), counting()));
        assertThat(Stream.of("00 01 02 03 04 10 11 12 13 20 21 22 30 40".split(" "))
                        .map(Pegs::of)
                        .map(marks -> split.getOrDefault(new Marks(marks[0], marks[1]), 0L)
                                .toString()))
                .containsExactly(sizes.split(" "));
    }

    @Test
    void theDuelsStandForEveryPairOfCodes() {
        List<Duel> duels = Duel.upToRenaming();
        assertThat(duels).hasSize(4_111).allMatch(duel -> duel.marks().equals(Marks.of(duel.guess(), duel.secret())));
        assertThat(duels.stream().mapToInt(MarksTest::renamings).sum()).isEqualTo(1296 * 1296);
    }

    @Test
    void thoseThatArePlayedHaveEveryShape() {
        List<Duel> played = Stream.of(Duel.Kind.values())
                .flatMap(kind -> Duel.of(kind, new Random(1)).stream())
                .toList();
        assertThat(played).allMatch(duel -> duel.marks().equals(Marks.of(duel.guess(), duel.secret())));
        assertThat(played.stream().map(Duel::shape).collect(toSet()))
                .isEqualTo(Duel.upToRenaming().stream().map(Duel::shape).collect(toSet()));
    }

    /** A slip in a loop or a tick shows where two pegs, on either side, want the same peg of the other. */
    @Test
    void thoseThatArePlayedHaveEveryRivalryAtEveryPlace() {
        Set<String> played = Stream.of(Duel.Kind.values())
                .flatMap(kind -> Duel.of(kind, new Random(1)).stream())
                .flatMap(MarksTest::rivalries)
                .collect(toSet());
        assertThat(played).hasSize(2 * 6 * 4);
    }

    private static Stream<String> rivalries(Duel duel) {
        return IntStream.range(0, 6).boxed().flatMap(colour -> {
            List<Integer> inGuess = places(duel.guess(), colour);
            List<Integer> inSecret = places(duel.secret(), colour);
            return inGuess.size() * inSecret.size() == 2 ? Stream.of(inGuess + "/" + inSecret) : Stream.empty();
        });
    }

    private static List<Integer> places(int[] pegs, int colour) {
        return IntStream.range(0, 4).filter(i -> pegs[i] == colour).boxed().toList();
    }

    private static int renamings(Duel duel) {
        long colours = IntStream.concat(IntStream.of(duel.secret()), IntStream.of(duel.guess()))
                .distinct()
                .count();
        return IntStream.iterate(6, left -> left - 1).limit(colours).reduce(1, Math::multiplyExact);
    }
}
