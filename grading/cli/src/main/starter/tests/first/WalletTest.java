package first;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import grader.api.Check;
import grader.api.Hint;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Test;

@DisplayName("Wallet")
class WalletTest {
    private Wallet wallet;

    @BeforeEach
    void tenCents() {
        wallet = new Wallet();
        wallet.deposit(10);
    }

    @Test
    @DisplayName("deposits add up")
    void depositsAddUp() {
        wallet.deposit(5);
        assertThat(wallet.balance()).isEqualTo(15);
        assertThat(new Wallet().balance()).as("the balance of another wallet").isZero();
    }

    // The grader's annotations are optional: these two add a point and a hint.
    @Test
    @Check(points = 2)
    @Hint("Check the balance before you change it.")
    @DisplayName("a payment that is too large is refused")
    void refusesAnOverdraft() {
        assertThrows(IllegalStateException.class, () -> wallet.pay(11));
        assertThat(wallet.balance()).as("the balance after a refusal").isEqualTo(10);
    }
}
