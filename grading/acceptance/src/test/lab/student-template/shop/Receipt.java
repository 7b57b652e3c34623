package shop;

public class Receipt {
    /** Such as "tea: 250". */
    public static String line(String item, int cents) {
        throw new UnsupportedOperationException("To write");
    }
}
