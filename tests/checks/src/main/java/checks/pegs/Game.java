package checks.pegs;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A game as a check plays it.
 *
 * @param guesses up to the winning one, or as many as there are tries
 */
public record Game(int[] secret, List<int[]> guesses, List<Marks> marks, int colours, int tries) {
    /** Typed beyond the last try, so that a game which goes on can be told from one that hangs. */
    private static final int SPARE_GUESSES = 2;

    /** With {@code misses} wrong guesses, near ones and repeated ones first, and then the secret if a try is left. */
    public static Game random(int length, int colours, int tries, int misses, Random random) {
        // The last colour is always there, and never alone.
        int[] secret = Pegs.with(Pegs.random(length, colours, random), 0, random.nextInt(colours - 1));
        secret[1 + random.nextInt(length - 1)] = colours - 1;
        var turned = new int[length];
        Arrays.setAll(turned, i -> secret[(i + 1) % length]);
        int[] lastWrong = miss(secret, length - 1, colours);
        Stream<int[]> near = Stream.of(turned, lastWrong, miss(secret, 0, colours), turned, turned, turned, lastWrong);
        Stream<int[]> others = Stream.generate(() -> Pegs.random(length, colours, random))
                .filter(guess -> !Arrays.equals(guess, secret));
        return of(secret, Stream.concat(near, others).limit(misses).toList(), colours, tries);
    }

    /** From digits, with a space between two misses. */
    public static Game of(String secret, String misses, int colours, int tries) {
        return of(Pegs.of(secret), Pegs.rows(misses), colours, tries);
    }

    public static Game of(int[] secret, List<int[]> misses, int colours, int tries) {
        var guesses = new ArrayList<>(misses);
        if (misses.size() < tries) {
            guesses.add(secret);
        }
        return new Game(
                secret,
                guesses,
                guesses.stream().map(guess -> Marks.of(guess, secret)).toList(),
                colours,
                tries);
    }

    /** Two games with the same misses, which must earn the same marks: a player cannot tell them apart. */
    public static List<Game> twins(String secret, String otherSecret, String misses, int colours, int tries) {
        Game one = of(secret, misses, colours, tries);
        Game other = of(otherSecret, misses, colours, tries);
        for (int guess = 0; guess < one.misses(); guess++) {
            if (!one.marks(guess).equals(other.marks(guess))) {
                throw new IllegalArgumentException("Guess " + guess + " tells " + secret + " from " + otherSecret);
            }
        }
        return List.of(one, other);
    }

    /** A lost game whose misses all differ, and the same with its first miss played twice. */
    public static List<Game> lostWithoutAndWithARepeat(int length, int colours, int tries) {
        List<int[]> misses = IntStream.range(0, tries)
                .mapToObj(n -> Pegs.with(Pegs.with(Pegs.filled(length, 1), 0, n / colours), 1, n % colours))
                .toList();
        var repeating = new ArrayList<>(misses);
        repeating.set(1, misses.getFirst());
        int[] secret = Pegs.filled(length, 2);
        return List.of(of(secret, misses, colours, tries), of(secret, repeating, colours, tries));
    }

    public boolean isWon() {
        return Arrays.equals(guesses.getLast(), secret);
    }

    public int misses() {
        return guesses.size() - (isWon() ? 1 : 0);
    }

    public Marks marks(int guess) {
        return marks.get(guess);
    }

    /** The guesses, and wrong ones to spare. */
    public List<int[]> allThatIsTyped() {
        var typed = new ArrayList<>(guesses);
        typed.addAll(Collections.nCopies(tries + SPARE_GUESSES - guesses.size(), miss(secret, 0, colours)));
        return typed;
    }

    private static int[] miss(int[] secret, int place, int colours) {
        return Pegs.with(secret, place, (secret[place] + 1) % colours);
    }
}
