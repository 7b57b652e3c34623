package grader.machine.jdk;

/** The twin of {@code SecureRandom}, whose seed only adds to its chance. */
public class SimSecureRandom extends SimRandom {
    public SimSecureRandom() {}

    public SimSecureRandom(byte[] seed) {}

    public static SimSecureRandom getInstanceStrong() {
        return new SimSecureRandom();
    }

    public static SimSecureRandom getInstance(String algorithm) {
        return new SimSecureRandom();
    }

    @Override
    public synchronized void setSeed(long seed) {}
}
