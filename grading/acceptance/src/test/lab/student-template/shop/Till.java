package shop;

public class Till {
    /** The sum of the prices. */
    public static int total(int[] prices) {
        throw new UnsupportedOperationException("To write");
    }

    /** What to give back. Throws IllegalArgumentException if too little is paid. */
    public static int change(int paid, int due) {
        throw new UnsupportedOperationException("To write");
    }

    /** The lowest of one price or more. */
    public static int cheapest(int[] prices) {
        throw new UnsupportedOperationException("To write");
    }
}
