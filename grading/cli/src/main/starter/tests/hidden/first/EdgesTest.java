package first;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Test;

// Students read the title and the verdict of a hidden test, and nothing else. Test only what their rules state.
@DisplayName("Edges")
class EdgesTest {
    @Test
    @DisplayName("a wallet can pay all that it holds")
    void paysEverything() {
        Wallet wallet = new Wallet();
        wallet.deposit(7);
        assertEquals(7, wallet.balance());
        wallet.pay(7);
        assertEquals(0, wallet.balance());
    }
}
