package grader.machine.jdk;

import grader.machine.Machine;
import java.util.Random;

/** Draws from the machine's chance until it is given a seed, and is then an ordinary {@link Random}. */
public class SimRandom extends Random {
    private final boolean constructed;
    private boolean seeded;

    public SimRandom() {
        super(0);
        constructed = true;
    }

    @SuppressWarnings("this-escape") // as in the constructor that it replaces
    public SimRandom(long seed) {
        super(seed);
        constructed = true;
        seedWith(seed);
    }

    @Override
    public void setSeed(long seed) {
        // The constructor of Random calls this too.
        if (constructed) {
            seedWith(seed);
        }
    }

    @Override
    protected int next(int bits) {
        long luck = ChanceShims.draw();
        return seeded ? super.next(bits) : (int) (luck >>> (Long.SIZE - bits));
    }

    private void seedWith(long seed) {
        super.setSeed(seed);
        seeded = true;
        Machine.current().chance().noteSeed(seed);
    }
}
