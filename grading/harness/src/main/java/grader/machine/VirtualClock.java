package grader.machine;

import java.time.Instant;
import java.util.Random;
import java.util.SplittableRandom;

/** Time that passes only when the program sleeps, waits for a player, or looks at it. Steps never move it. */
public final class VirtualClock {
    private static final long NANOS_PER_MILLI = 1_000_000;
    private static final long START_OF_2025_MILLIS = 1_735_689_600_000L;
    private static final long MILLIS_PER_YEAR = 365L * 24 * 3600 * 1000;
    private static final long NANOS_PER_LOOK = 200;
    private static final int LOOKS_BEFORE_WAITING = 50;
    private static final long NANOS_PER_LOOK_WHILE_WAITING = 5 * NANOS_PER_MILLI;

    private final SplittableRandom jitter;
    private long startMillis;
    private long elapsedNanos;
    private int looksInARow;
    private boolean millisRead;
    private boolean nanosRead;

    VirtualClock(long seed) {
        jitter = new SplittableRandom(~seed);
        startMillis = START_OF_2025_MILLIS + Math.floorMod(jitter.nextLong(), MILLIS_PER_YEAR);
    }

    /** Thousands of calls fit in one millisecond, as on a real machine, but a busy wait ends soon. */
    public Instant now() {
        millisRead = true;
        elapsedNanos += ++looksInARow > LOOKS_BEFORE_WAITING ? NANOS_PER_LOOK_WHILE_WAITING : NANOS_PER_LOOK;
        return peek();
    }

    /** The time, for a look that is not the program's own and so does not move it. */
    public Instant peek() {
        return Instant.ofEpochMilli(startMillis).plusNanos(elapsedNanos);
    }

    /** Jumps by up to a millisecond: {@link Random} gives close seeds the same first draw, and these seeds are allowed. */
    public long nanoTime() {
        nanosRead = true;
        elapsedNanos += 1 + Math.floorMod(jitter.nextLong(), NANOS_PER_MILLI);
        return startMillis * 1_000 + elapsedNanos;
    }

    /** Sets the start to some time after the first seconds of the minute that {@code luck} chooses. */
    public void startEarlyInAMinute(long luck, long laterMillis) {
        long minute = Math.floorMod(luck, MILLIS_PER_YEAR / 60_000) * 60_000;
        startMillis =
                START_OF_2025_MILLIS + minute + Math.floorMod(luck >> 32, 9_000) + laterMillis + jitter.nextInt(1_000);
    }

    public void sleep(long millis) {
        elapsedNanos += Math.min(millis, MILLIS_PER_YEAR) * NANOS_PER_MILLI;
    }

    /** For a task, which goes back to when it was started: tasks run in turn, but their pauses overlap. */
    public long elapsedNanos() {
        return elapsedNanos;
    }

    public void setElapsedNanos(long nanos) {
        elapsedNanos = nanos;
    }

    /** The program does something else than wait. */
    void rest() {
        looksInARow = 0;
    }

    boolean wasRead() {
        return millisRead || nanosRead;
    }

    boolean onlyMillisWereRead() {
        return millisRead && !nanosRead;
    }
}
