package grader.machine;

import grader.api.Trial;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/** The one source of every generator that the student did not seed. */
public final class Chance {
    private final VirtualClock clock;
    private final Map<Object, Integer> identities = new IdentityHashMap<>(2);
    private SplittableRandom luck;
    private @Nullable Long lastSeed;
    private boolean seedRepeated;

    Chance(long seed, VirtualClock clock) {
        this.clock = clock;
        luck = new SplittableRandom(seed);
    }

    void reseed(long seed) {
        luck = new SplittableRandom(seed);
    }

    public long nextLong() {
        return luck.nextLong();
    }

    public void withOtherLuck(long seed, Runnable code) {
        SplittableRandom own = luck;
        luck = new SplittableRandom(seed);
        try {
            code.run();
        } finally {
            luck = own;
        }
    }

    public int identityHash(Object object) {
        return identities.computeIfAbsent(object, unknown -> (int) (nextLong() >>> 33));
    }

    public void noteSeed(long seed) {
        seedRepeated |= lastSeed != null && lastSeed == seed;
        lastSeed = seed;
        clock.rest();
    }

    public Trial.Seeding seeding() {
        if (seedRepeated && !clock.wasRead()) {
            return Trial.Seeding.SAME_AT_EACH_CALL;
        }
        if (seedRepeated && clock.onlyMillisWereRead()) {
            return Trial.Seeding.CLOCK_AT_EACH_CALL;
        }
        return lastSeed == null ? Trial.Seeding.UNSEEDED : Trial.Seeding.SEEDED;
    }
}
