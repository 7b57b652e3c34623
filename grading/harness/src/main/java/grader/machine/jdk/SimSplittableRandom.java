package grader.machine.jdk;

import grader.machine.Machine;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;

/** The twin of {@link SplittableRandom}. */
public final class SimSplittableRandom implements RandomGenerator {
    private final SplittableRandom generator;

    public SimSplittableRandom() {
        generator = new SplittableRandom(ChanceShims.draw());
    }

    public SimSplittableRandom(long seed) {
        generator = new SplittableRandom(seed);
        Machine.current().chance().noteSeed(seed);
    }

    private SimSplittableRandom(SplittableRandom generator) {
        this.generator = generator;
    }

    public SimSplittableRandom split() {
        return new SimSplittableRandom(generator.split());
    }

    @Override
    public int nextInt() {
        Machine.current().meter().step();
        return generator.nextInt();
    }

    @Override
    public long nextLong() {
        Machine.current().meter().step();
        return generator.nextLong();
    }
}
