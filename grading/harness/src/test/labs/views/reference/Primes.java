package lab;

public class Primes {
    public static final int FIRST = 2;

    public static boolean isPrime(int n) {
        return java.math.BigInteger.valueOf(n).isProbablePrime(30);
    }

    public static int countUpTo(int n) {
        return n < FIRST ? 0 : countUpTo(n - 1) + (isPrime(n) ? 1 : 0);
    }

    public static String describe(int n) {
        return countUpTo(n) + " primes";
    }

    public static void markRow(int[][] table, int row, int[] numbers) {
        java.util.Arrays.setAll(table[row], i -> isPrime(numbers[i]) ? 1 : 0);
    }

    public static int[][] doubled(int[][] table) {
        return new int[][] {{2 * table[0][0]}, {2 * table[1][0]}};
    }
}
