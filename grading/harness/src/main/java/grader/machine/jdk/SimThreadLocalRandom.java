package grader.machine.jdk;

/** The twin of {@code ThreadLocalRandom}. */
public final class SimThreadLocalRandom extends SimRandom {
    private static final SimThreadLocalRandom CURRENT = new SimThreadLocalRandom();

    private SimThreadLocalRandom() {}

    public static SimThreadLocalRandom current() {
        return CURRENT;
    }

    /** Refuses, as the real one does; that also keeps this shared instance without state. */
    @Override
    public synchronized void setSeed(long seed) {
        if (CURRENT != null) {
            throw new UnsupportedOperationException();
        }
    }

    @Override
    public synchronized double nextGaussian() {
        return new SimRandom().nextGaussian();
    }
}
