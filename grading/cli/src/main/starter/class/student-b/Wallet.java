package first;

public class Wallet {
    private int cents;

    public int balance() {
        return cents;
    }

    public void deposit(int amount) {
        cents += amount;
    }

    public void pay(int amount) {
        cents -= amount;
        if (cents < 0) {
            throw new IllegalStateException();
        }
    }
}
