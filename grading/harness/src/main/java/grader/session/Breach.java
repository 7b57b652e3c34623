package grader.session;

import grader.results.Failure;

/** Ends a test whose rule on the code does not hold. Its failure is in words already. */
final class Breach extends Error {
    private final Failure failure;

    Breach(Failure failure) {
        super(failure.message(), null, false, false);
        this.failure = failure;
    }

    Failure failure() {
        return failure;
    }
}
