package first;

/** Holds some cents. A new wallet is empty. */
public class Wallet {
    public int balance() {
        throw new UnsupportedOperationException("To write");
    }

    public void deposit(int cents) {
        throw new UnsupportedOperationException("To write");
    }

    /** Takes that much out. If the wallet holds less, it throws IllegalStateException and is left unchanged. */
    public void pay(int cents) {
        throw new UnsupportedOperationException("To write");
    }
}
