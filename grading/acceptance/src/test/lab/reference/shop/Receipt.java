package shop;

public class Receipt {
    public static String line(String item, int cents) {
        return item + ": " + cents;
    }
}
