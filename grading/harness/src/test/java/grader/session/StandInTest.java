package grader.session;

import static org.assertj.core.api.Assertions.assertThat;

import grader.results.Failure;
import grader.results.Note;
import grader.results.Outcome;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class StandInTest {
    private static final String ONE_IS_PRIME =
            "static boolean isPrime(int n) { for (int d = 2; d < n; d++) if (n % d == 0) return false; return true; }";

    @Test
    void rightWorkNeedsNoStandIn() {
        Graded graded = Graded.primes();
        assertThat(graded.lost()).isEmpty();
        assertThat(graded.question("countUpTo").standIns()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                ONE_IS_PRIME,
                "static boolean isPrime(int n) { throw new UnsupportedOperationException(); }",
                "static boolean isPrime(int n) { while (true) {} }",
                "static boolean isPrime(int n) { return 1 / (n - n) > 0; }",
                "static boolean isPrime(int n) { return countUpTo(n) > countUpTo(n - 1); }"
            })
    void aFaultyHelperCostsItsOwnQuestion(String helper) {
        Graded graded = Graded.primes("isPrime", helper);
        assertThat(graded.lost()).containsExactly("isPrime");
        assertThat(graded.question("countUpTo").standIns()).containsExactly("isPrime");
        assertThat(graded.question("describe").standIns()).containsExactly("isPrime");
    }

    @ParameterizedTest
    @ValueSource(strings = {"static boolean isPrime(int n) { return n > ; }", ""})
    void soDoesOneThatIsBrokenOrMissing(String helper) {
        assertThat(Graded.primes("isPrime", helper).lost()).containsExactly("isPrime", "compilation");
    }

    @Test
    void aCallerThatIsWrongTooEarnsNothingAndIsBlamedItself() {
        Graded graded = Graded.primes(
                "isPrime", ONE_IS_PRIME, "countUpTo", "static int countUpTo(int n) { return isPrime(n) ? 1 : 0; }");
        assertThat(graded.lost()).containsExactly("isPrime", "countUpTo", "describe");
        assertThat(graded.failure("countUpTo").fixFirst()).isNull();
    }

    @Test
    void aCallerThatMakesUpForItsHelperKeepsItsPoints() {
        Graded graded = Graded.primes(
                "isPrime",
                ONE_IS_PRIME,
                "countUpTo",
                "static int countUpTo(int n) { int c = 0; for (int k = 1; k <= n; k++) if (isPrime(k)) c++; return Math.max(0, c - 1); }");
        assertThat(graded.lost()).containsExactly("isPrime");
    }

    @Test
    void aKnockOnFailureNamesTheMethodToFixFirst() {
        Graded graded = Graded.primes("countUpTo", "static int countUpTo(int n) { return n; }");
        assertThat(graded.lost()).containsExactly("countUpTo", "describe");
        assertThat(graded.failure("describe").fixFirst()).isEqualTo("countUpTo");
    }

    @Test
    void soDoesOneThroughAMethodThatIsGradedLater() {
        Graded graded = Graded.primes(
                "countUpTo",
                "static int countUpTo(int n) { return describe(n).charAt(0) - '0'; }",
                "describe",
                "static String describe(int n) { return \"7\"; }");
        assertThat(graded.failure("countUpTo").fixFirst()).isEqualTo("describe");
        assertThat(graded.failure("describe").fixFirst()).isNull();
    }

    @Test
    void aQuestionThatWaitsForAnUnwrittenOneSaysSo() {
        Failure failure = Graded.primes(
                        "countUpTo", "static int countUpTo(int n) { throw new UnsupportedOperationException(); }")
                .failure("describe");
        assertThat(failure.outcome()).isEqualTo(Outcome.NOT_WRITTEN);
        assertThat(failure.fixFirst()).isEqualTo("countUpTo");
    }

    @Test
    void aFailureShowsTheSmallestCaseAndTheHintThatItEarns() {
        Failure failure = Graded.primes("isPrime", ONE_IS_PRIME).failure("isPrime");
        assertThat(List.of(failure.input(), failure.expected(), failure.actual()))
                .containsExactly("isPrime(1)", "false", "true");
        assertThat(failure.hint()).isEqualTo(new Note("one-is-prime", "1 is not prime."));
    }

    @Test
    void noHintIsGivenWithoutEvidence() {
        assertThat(Graded.primes("isPrime", "static boolean isPrime(int n) { return true; }")
                        .failure("isPrime")
                        .hint())
                .isNull();
    }

    @Test
    void aChangedConstantIsNamedOnlyWhereItIsUsed() {
        Graded graded = Graded.primes(
                "FIRST", "static final int FIRST = 4;", "describe", "static String describe(int n) { return \"\"; }");
        assertThat(graded.failure("isPrime").hint().text())
                .isEqualTo("In your file FIRST is 4; the rules are written for 2.");
        assertThat(graded.failure("describe").hint()).isNull();
    }

    @Test
    void theSkeletonsThrowLeftAfterTheWorkIsRecognised() {
        Failure failure = Graded.primes(
                        "describe", "static String describe(int n) { n++; throw new UnsupportedOperationException(); }")
                .failure("describe");
        assertThat(failure.outcome()).isEqualTo(Outcome.EXCEPTION);
        assertThat(failure.hint().id()).isEqualTo("throw-left-in");
    }
}
