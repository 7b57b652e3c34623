package grader.machine.jdk;

import grader.machine.Machine;
import java.util.Collections;
import java.util.List;
import java.util.UUID;
import java.util.random.RandomGenerator;

/** The chance that hides in the JDK. */
public final class ChanceShims {
    private ChanceShims() {}

    @Replaces({Math.class, StrictMath.class})
    public static double random() {
        return (draw() >>> 11) * 0x1.0p-53;
    }

    @Replaces(Collections.class)
    public static void shuffle(List<?> list) {
        Collections.shuffle(list, new SimRandom());
    }

    @Replaces(UUID.class)
    public static UUID randomUUID() {
        return new UUID(draw() & ~0xf000L | 0x4000L, draw() >>> 2 | Long.MIN_VALUE);
    }

    @Replaces(RandomGenerator.class)
    public static RandomGenerator getDefault() {
        return new SimRandom();
    }

    @Replaces(RandomGenerator.class)
    public static RandomGenerator of(String algorithm) {
        return new SimRandom();
    }

    /** Counts as a step, so that an endless stream of random numbers is stopped. */
    static long draw() {
        Machine machine = Machine.current();
        machine.meter().step();
        return machine.chance().nextLong();
    }
}
