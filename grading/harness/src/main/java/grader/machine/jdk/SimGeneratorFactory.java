package grader.machine.jdk;

import java.util.random.RandomGenerator;

/** The twin of {@code RandomGeneratorFactory}: every algorithm is the same one. */
public final class SimGeneratorFactory {
    private SimGeneratorFactory() {}

    public static SimGeneratorFactory getDefault() {
        return new SimGeneratorFactory();
    }

    public static SimGeneratorFactory of(String algorithm) {
        return new SimGeneratorFactory();
    }

    public RandomGenerator create() {
        return new SimRandom();
    }

    public RandomGenerator create(long seed) {
        return new SimSplittableRandom(seed);
    }
}
