package lab;

public class Account {
    private int balance;

    public Account(int amount) {
        balance = amount;
    }

    public int balance() {
        return balance;
    }

    public void withdraw(int amount) {
        if (amount > balance) {
            throw new IllegalArgumentException();
        }
        balance -= amount;
    }
}
