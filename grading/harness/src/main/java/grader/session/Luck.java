package grader.session;

import java.util.SplittableRandom;

/** Derives seeds from seeds. */
final class Luck {
    private Luck() {}

    /** Close inputs give unrelated results. */
    static long mix(long seed, long salt) {
        return new SplittableRandom(new SplittableRandom(seed).nextLong() ^ salt).nextLong();
    }
}
