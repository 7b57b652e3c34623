package shop;

public class Till {
    public static int total(int[] prices) {
        int total = 0;
        for (int price : prices) {
            total += price;
        }
        return total;
    }

    public static int change(int paid, int due) {
        if (paid < due) {
            throw new IllegalArgumentException("Not enough");
        }
        return paid - due;
    }

    public static int cheapest(int[] prices) {
        int cheapest = prices[0];
        for (int price : prices) {
            if (price < cheapest) {
                cheapest = price;
            }
        }
        return cheapest;
    }
}
