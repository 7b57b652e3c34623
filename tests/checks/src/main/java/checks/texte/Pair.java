package checks.texte;

import checks.pegs.Marks;
import checks.pegs.Pegs;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/** A secret and a guess. */
record Pair(int[] secret, int[] guess) {
    static final List<Pair> FROM_THE_HANDOUT = Stream.concat(
                    Stream.of("00000", "20000", "13133", "13113", "12113").map(guess -> of("02113", guess)),
                    Stream.of("00000", "11111", "22222", "11223", "11232", "13221", "31221")
                            .map(guess -> of("31221", guess)))
            .toList();

    static Pair of(String secret, String guess) {
        return new Pair(Pegs.of(secret), Pegs.of(guess));
    }

    static Stream<Pair> all(int length, int colours) {
        List<int[]> rows = Pegs.all(length, colours);
        return rows.stream().flatMap(secret -> rows.stream().map(guess -> new Pair(secret, guess)));
    }

    static Stream<Pair> random(int length, int colours, int count, Random random) {
        return Stream.generate(
                        () -> new Pair(Pegs.random(length, colours, random), Pegs.random(length, colours, random)))
                .limit(count);
    }

    Marks marks() {
        return Marks.of(guess, secret);
    }
}
