package lab;

/** Given to the students of the made-up lab on sketches, whose check passes them one. */
public interface Pen {
    enum Ink {
        BLACK,
        RED
    }

    void write(Ink ink, String text);

    static String framed(String text) {
        return "[" + text + "]";
    }

    static Pen onConsole() {
        return (ink, text) -> System.out.println(text);
    }

    static void dry() throws InterruptedException {
        Thread.sleep(60_000);
    }
}
