package lab;

/** Given to the students of the made-up lab on sketches. No check passes one, so it runs on the machine. */
public final class Ruler {
    public enum Unit {
        CM,
        INCH
    }

    private Ruler() {}

    public static String symbol(Unit unit) throws InterruptedException {
        Thread.sleep(60_000);
        return switch (unit) {
            case CM -> "cm";
            case INCH -> "in";
        };
    }
}
