package checks.pegs;

import java.util.Arrays;
import java.util.stream.IntStream;

/** The usual wrong ways to count misplaced pegs, as what each makes of one colour. */
public enum Miscount {
    WHENEVER_PRESENT,
    ONCE_FOR_EACH_COLOUR,
    ONE_PEG_PAIRS_WITH_MANY;

    public int whites(int[] guess, int[] secret) {
        return Arrays.stream(guess)
                .distinct()
                .map(colour -> whites(colour, guess, secret))
                .sum();
    }

    private int whites(int colour, int[] guess, int[] secret) {
        int exact = (int) IntStream.range(0, guess.length)
                .filter(i -> guess[i] == colour && secret[i] == colour)
                .count();
        int leftInGuess = Pegs.count(guess, colour) - exact;
        int leftInSecret = Pegs.count(secret, colour) - exact;
        return switch (this) {
            case WHENEVER_PRESENT -> Pegs.holds(secret, colour) ? leftInGuess : 0;
            case ONCE_FOR_EACH_COLOUR -> Integer.signum(leftInGuess * leftInSecret);
            case ONE_PEG_PAIRS_WITH_MANY -> Integer.signum(leftInGuess) * leftInSecret;
        };
    }
}
