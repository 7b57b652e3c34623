package grader.session;

/** A test that goes through a view threw by itself: a mistake of the lab's author, and no verdict on the student. */
final class TestFault extends Error {
    private final Thrown thrown;

    TestFault(Thrown thrown) {
        super(null, null, false, false);
        this.thrown = thrown;
    }

    Thrown thrown() {
        return thrown;
    }
}
