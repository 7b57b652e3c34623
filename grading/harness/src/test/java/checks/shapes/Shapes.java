package checks.shapes;

import grader.api.Exercise;
import lab.Canvas;

@Exercise(
        id = "shapes",
        className = "lab.Shapes",
        order = 50,
        questions = {"Kind", "area", "isSquare", "describe", "main"},
        given = Canvas.class)
public interface Shapes {
    int SIDES = 4;

    int area(int width, int height);

    boolean isSquare(int width, int height);

    String describe(int[] sides);

    void main(String[] args);
}
