package first;

public class Wallet {
    private int received;
    private int spent;

    public int balance() {
        return received - spent;
    }

    public void deposit(int cents) {
        received += cents;
    }

    public void pay(int cents) {
        if (balance() < cents) {
            throw new IllegalStateException();
        }
        spent += cents;
    }
}
