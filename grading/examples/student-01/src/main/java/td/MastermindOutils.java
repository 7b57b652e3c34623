package td;

import java.util.Arrays;
import java.util.stream.IntStream;

/** Ce qui sert aux deux Mastermind. */
class MastermindOutils {
    static int identiques(int[] a, int[] b) {
        return (int) IntStream.range(0, a.length).filter(k -> a[k] == b[k]).count();
    }

    static int communs(int[] a, int[] b) {
        return Arrays.stream(a).distinct().map(coul -> Math.min(combien(coul, a), combien(coul, b))).sum();
    }

    private static int combien(int coul, int[] pions) {
        return (int) Arrays.stream(pions).filter(pion -> pion == coul).count();
    }
}
