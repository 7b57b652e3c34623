package checks.primes;

import static org.assertj.core.api.Assertions.assertThat;

import grader.api.Check;
import grader.api.Mistake;
import grader.api.StandIn;
import java.math.BigInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class PrimesChecks {
    record Marking(int[][] table, int[] numbers) {}

    @Check(question = "isPrime", points = 1)
    @ParameterizedTest
    @CsvSource({"1, false", "2, true", "9, false", "11, true"})
    void knowsPrimes(int n, boolean prime, Primes student) {
        assertThat(student.isPrime(n)).isEqualTo(prime);
    }

    @Check(question = "countUpTo", points = 2)
    @ParameterizedTest
    @CsvSource({"0, 0", "10, 4", "30, 10"})
    void countsPrimes(int n, int count, Primes student) {
        assertThat(student.countUpTo(n)).isEqualTo(count);
    }

    @Check(question = "describe", points = 1)
    @Test
    void describesACount(Primes student) {
        assertThat(student.describe(10).strip()).isEqualTo("4 primes");
    }

    /** It hands its own case to the student, as an author may. */
    @Check(question = "markRow", points = 1)
    @ParameterizedTest
    @MethodSource("markings")
    void marksARow(Marking marking, Primes student) {
        student.markRow(marking.table(), 1, marking.numbers());
        assertThat(marking.table()[1]).isEqualTo(new int[] {1, 0});
    }

    @Check(question = "doubled", points = 1)
    @Test
    void doublesATable(Primes student) {
        assertThat(student.doubled(new int[][] {{0}, {0}})).isEqualTo(new int[][] {{0}, {0}});
        assertThat(student.doubled(new int[][] {{1}, {2}})).isEqualTo(new int[][] {{2}, {4}});
    }

    static Stream<Marking> markings() {
        return Stream.of(new Marking(new int[][] {{7, 7}, {7, 7}}, new int[] {3, 4}));
    }

    @StandIn
    static boolean isPrime(int n) {
        return BigInteger.valueOf(n).isProbablePrime(30);
    }

    @Mistake(id = "one-is-prime", question = "isPrime")
    static boolean oneIsPrime(Primes student) {
        return student.isPrime(1) && !student.isPrime(4);
    }
}
