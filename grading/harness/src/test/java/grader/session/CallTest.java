package grader.session;

import static org.assertj.core.api.Assertions.assertThat;

import grader.results.Failure;
import grader.results.Points;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CallTest {
    private static final String ACCOUNT = """
            private int balance;
            private Account(int amount) { balance = amount; }
            private int balance() { return balance; }
            void withdraw(int amount) {
                if (amount > balance) throw new IllegalArgumentException("no");
                balance -= amount;
            }""";

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            numbers[0] = 0;         | The method changes numbers, which it must only read.
            t[0][1] = 0;            | The method changes row 0 of table, although only row 1 may change.
            t[0] = t[1];            | In table, rows 0 and 1 are one and the same array.
            t[0] = null;            | In table, row 0 is null.
            t[1] = new int[3];      | Row 1 of table no longer has the right length.
            System.exit(0);         | The method ends the whole program (System.exit) instead of returning: only main may do that.
            """)
    void aMethodChangesOnlyWhatItsRuleSays(String extra, String message) {
        Graded graded = Graded.primes(
                "markRow",
                "static void markRow(int[][] t, int row, int[] numbers) { t[row] = new int[] {1, 0}; " + extra + " }");
        assertThat(graded.lost()).containsExactly("markRow");
        assertThat(graded.failure("markRow").message()).isEqualTo(message);
        assertThat(graded.failure("markRow").input())
                .isEqualTo("table = {\n  {7, 7},\n  {7, 7}\n}\nnumbers = {3, 4}\nmarkRow(table, 1, numbers)");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "static int[][] doubled(int[][] t) { return null; }",
                "static int[][] doubled(int[][] t) { return t[0][0] == 0 ? t.clone() : new int[][] {{2}, {4}}; }",
                "static int[][] r = new int[2][1]; static int[][] doubled(int[][] t) { r[0][0] = 2 * t[0][0]; r[1][0] = 2 * t[1][0]; return r; }"
            })
    void aFreshResultIsNewAtEachCall(String method) {
        assertThat(Graded.primes("doubled", method).lost()).containsExactly("doubled");
    }

    @Test
    void nullIsAWrongAnswerEvenWhereACheckDidNotThinkOfIt() {
        assertThat(Graded.primes("describe", "static String describe(int n) { return null; }")
                        .failure("describe")
                        .message())
                .isEqualTo("The method returns null.");
    }

    @Test
    void whatOneStudentWritesInACaseNeverReachesTheNext() {
        assertThat(Graded.primes().lost()).isEmpty();
        assertThat(Graded.primes("markRow", "static void markRow(int[][] t, int row, int[] numbers) {}")
                        .lost())
                .containsExactly("markRow");
    }

    @Test
    void objectsAreMadeAndCalledWhateverTheirVisibility() {
        assertThat(Graded.of("bank", "Account", ACCOUNT).result().points()).isEqualTo(Points.of(4.5));
    }

    @Test
    void aFailureOfAnObjectShowsTheCallsThatLedToIt() {
        Failure failure = Graded.of("bank", "Account", ACCOUNT.replace("private int balance;", "static int balance;"))
                .failure("balance");
        assertThat(failure.input()).isEqualTo("new Account(10)\nnew Account(20)\naccount.balance()");
    }

    @Test
    void aWrongConstructorIsShownBesideTheRightOne() {
        Failure failure = Graded.of(
                        "bank", "Account", ACCOUNT.replace("Account(int amount) { balance = amount; }", "Account() {}"))
                .failure("balance");
        assertThat(failure.expected()).isEqualTo("Account(int amount)");
        assertThat(failure.actual()).contains("Account()");
    }

    @Test
    void anExceptionThatWasAskedForMustBeThrown() {
        assertThat(Graded.of("bank", "Account", ACCOUNT.replace("amount > balance", "amount > 100"))
                        .lost())
                .containsExactly("withdraw");
    }

    @Test
    void linesThatNoCheckReachedAreListed() {
        Graded graded = Graded.of("bank", "Account", ACCOUNT + "\nint unused() { return 1; }");
        assertThat(graded.result().sources().get(0).missedLines()).containsExactly(10);
    }
}
