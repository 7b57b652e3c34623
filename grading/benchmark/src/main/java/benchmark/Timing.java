package benchmark;

import java.io.IOException;
import java.util.Arrays;

/** Something short, whose time varies too much to be taken once. */
@FunctionalInterface
interface Timing {
    int REPEATS = 5;

    double seconds() throws IOException, InterruptedException;

    /** A first run, which may download or fill a cache, does not count. */
    static double median(Timing timing) throws IOException, InterruptedException {
        timing.seconds();
        var seconds = new double[REPEATS];
        for (int i = 0; i < REPEATS; i++) {
            seconds[i] = timing.seconds();
        }
        Arrays.sort(seconds);
        return seconds[REPEATS / 2];
    }
}
