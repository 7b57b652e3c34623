package lab;

public class Primes {
    public static final int FIRST = 2;

    public static boolean isPrime(int n) {
        throw new UnsupportedOperationException("To write");
    }
}
