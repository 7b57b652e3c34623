package grader.rubric;

import java.util.List;

/** An exercise was asked for that the lab does not have. */
public final class UnknownExerciseException extends RuntimeException {
    private final String id;
    private final List<String> known;

    UnknownExerciseException(String id, List<String> known) {
        super("No exercise " + id + " among " + known);
        this.id = id;
        this.known = known;
    }

    public String id() {
        return id;
    }

    public List<String> known() {
        return known;
    }
}
