package lab;

public class Sketch {
    public static void draw(Pen pen) {
        pen.write(Pen.Ink.RED, Pen.framed("cm"));
    }
}
