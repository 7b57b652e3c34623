package grader.results;

/** Anything that has a mark: a submission, an exercise or a question. */
public interface Scored {
    String id();

    Points points();

    Points maxPoints();

    default boolean isFull() {
        return points().equals(maxPoints());
    }
}
