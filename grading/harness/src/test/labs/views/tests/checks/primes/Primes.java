package checks.primes;

import grader.api.Changes;
import grader.api.Exercise;
import grader.api.Fresh;

/** A made-up exercise whose methods lean on each other. */
@Exercise(
        id = "primes",
        className = "lab.Primes",
        order = 40,
        questions = {"isPrime", "countUpTo", "describe", "markRow", "doubled"})
interface Primes {
    int FIRST = 2;

    boolean isPrime(int n);

    int countUpTo(int n);

    String describe(int n);

    void markRow(@Changes(onlyRow = "row") int[][] table, int row, int[] numbers);

    @Fresh
    int[][] doubled(int[][] table);
}
