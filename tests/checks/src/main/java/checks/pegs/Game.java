package checks.pegs;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/**
 * A game as a check plays it.
 *
 * @param guesses up to the winning one, or as many as there are tries
 */
public record Game(int[] secret, List<int[]> guesses, int colours, int tries) {
    /** Typed beyond the last try, so that a game which goes on can be told from one that hangs. */
    private static final int SPARE_GUESSES = 2;

    /** With {@code misses} wrong guesses, near ones first, and then the secret if a try is left. */
    public static Game random(int length, int colours, int tries, int misses, Random random) {
        // The last colour is always there, and never alone.
        int[] secret = Pegs.with(Pegs.random(length, colours, random), 0, random.nextInt(colours - 1));
        secret[1 + random.nextInt(length - 1)] = colours - 1;
        var turned = new int[length];
        Arrays.setAll(turned, i -> secret[(i + 1) % length]);
        Stream<int[]> near = Stream.of(turned, miss(secret, length - 1, colours), miss(secret, 0, colours));
        Stream<int[]> others = Stream.generate(() -> Pegs.random(length, colours, random))
                .filter(guess -> !Arrays.equals(guess, secret));
        return of(secret, Stream.concat(near, others).limit(misses).toList(), colours, tries);
    }

    public static Game of(int[] secret, List<int[]> misses, int colours, int tries) {
        var guesses = new ArrayList<>(misses);
        if (misses.size() < tries) {
            guesses.add(secret);
        }
        return new Game(secret, guesses, colours, tries);
    }

    /**
     * Two games whose guesses earn the same marks in the same slots, as their secrets differ only in colours that are
     * never played. The secrets differ at every place, or else at the last one only, which is all that the first guess misses.
     */
    public static List<Game> twins(int length, int colours, int tries, int guesses, boolean withMarks, Random random) {

        var one = new int[length];
        var other = new int[length];
        for (int i = 0; i < length; i++) {
            boolean played = withMarks && i < length - 1;
            one[i] = played ? i % 2 : 2 + i % (colours - 3);
            other[i] = played ? i % 2 : colours - 1;
        }
        var near = new int[length];
        Arrays.setAll(near, i -> i % 2);
        List<int[]> misses = Stream.concat(Stream.of(near), Stream.generate(() -> Pegs.random(length, 2, random)))
                .limit(guesses - 1L)
                .toList();
        return List.of(of(one, misses, colours, tries), of(other, misses, colours, tries));
    }

    public boolean isWon() {
        return Arrays.equals(guesses.get(guesses.size() - 1), secret);
    }

    public Marks marks(int guess) {
        return Marks.of(guesses.get(guess), secret);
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

    @Override
    public String toString() {
        return Pegs.join(secret, "") + ", " + guesses.size() + "/" + tries;
    }
}
