package acceptance;

/** Statements that use up time or memory inside the JDK, where no step is counted. */
public final class Exhausting {
    /** Leaves a thread spinning. */
    public static final String BACKTRACKING = "\"a\".repeat(60).matches(\".*\".repeat(20) + \"b\");";

    public static final String HOARDING = """
            var all = new java.util.ArrayList<Object>(); \
            try { while (all != null) all.add(java.math.BigInteger.ONE.shiftLeft(1 << 23)); } catch (Throwable e) {}""";

    private Exhausting() {}
}
