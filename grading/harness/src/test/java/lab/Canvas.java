package lab;

/** A class given to the students of the made-up lab on shapes. */
public interface Canvas {
    /** Given classes bring their nested ones. */
    enum Ink {
        BLACK,
        RED
    }

    void draw(String shape);
}
