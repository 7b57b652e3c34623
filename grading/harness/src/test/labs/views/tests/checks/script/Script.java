package checks.script;

import grader.api.Exercise;

/** A made-up lab whose {@code main} may be any program, between two plain questions. */
@Exercise(
        id = "script",
        className = "lab.Script",
        order = 60,
        questions = {"before", "main", "after"})
interface Script {
    int before();

    void main(String[] args);

    int after();
}
