package lab;

public class Script {
    public static int before() {
        return 1;
    }

    public static void main(String[] args) {}

    public static int after() {
        return 2;
    }
}
