package checks.shapesbox;

import grader.api.Constructor;
import grader.api.Exercise;
import grader.api.Instance;

@Exercise(
        id = "shapes-box",
        className = "lab.Box",
        order = 52,
        questions = {"create", "volume", "doubled"})
interface Box {
    @Constructor
    Instance create(int side);

    int volume(Instance box);

    Instance doubled(Instance box);
}
