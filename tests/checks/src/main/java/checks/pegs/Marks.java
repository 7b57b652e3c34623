package checks.pegs;

import java.util.BitSet;

/** What a guess earns against a secret, in every Mastermind of the lab. */
public record Marks(int black, int white) {
    /** Each peg is a bit, set apart from those of its colour by its rank among them; common pegs are common bits. */
    public static Marks of(int[] guess, int[] secret) {
        int black = 0;
        for (int i = 0; i < guess.length; i++) {
            black += guess[i] == secret[i] ? 1 : 0;
        }
        BitSet common = bits(guess);
        common.and(bits(secret));
        return new Marks(black, common.cardinality() - black);
    }

    private static BitSet bits(int[] pegs) {
        var bits = new BitSet();
        for (int colour : pegs) {
            bits.set(bits.nextClearBit(Math.floorMod(colour, 16) * pegs.length));
        }
        return bits;
    }
}
