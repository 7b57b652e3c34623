package first;

public class Wallet {
    private int balance;

    public int balance() {
        return balance;
    }

    public void deposit(int cents) {
        balance += cents;
    }

    public void pay(int cents) {
        if (cents > balance) {
            throw new IllegalStateException("Only " + balance + " cents are left");
        }
        balance -= cents;
    }
}
