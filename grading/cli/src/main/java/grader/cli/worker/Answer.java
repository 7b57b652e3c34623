package grader.cli.worker;

import grader.session.Findings;

/** What came of giving a submission to the workers. */
public sealed interface Answer {
    /** It was graded. */
    record Graded(Findings findings) implements Answer {}

    /** We failed, in several workers. The detail is for a bug report, and varies from run to run. */
    record Failed(String detail) implements Answer {}
}
