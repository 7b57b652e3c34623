package checks.shapesgallery;

import checks.shapes.Shapes;
import grader.api.Exercise;
import lab.Canvas;

@Exercise(
        id = "shapes-gallery",
        className = "lab.Gallery",
        order = 51,
        questions = {"show", "count"},
        needs = Shapes.class)
interface Gallery {
    void show(Canvas canvas);

    int count();
}
