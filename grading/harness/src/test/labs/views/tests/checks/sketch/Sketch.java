package checks.sketch;

import grader.api.Exercise;
import lab.Pen;
import lab.Ruler;

/** A made-up lab with given classes: one that the check passes to the student, and one that it does not. */
@Exercise(
        id = "sketch",
        className = "lab.Sketch",
        order = 61,
        questions = {"draw"},
        given = {Pen.class, Ruler.class})
interface Sketch {
    void draw(Pen pen);
}
