package grader.cli.worker;

import grader.session.Findings;

/** What came of giving a submission to the workers. */
public sealed interface Answer {
    /** For a command that cannot go on without the findings. */
    default Findings orThrow() {
        return switch (this) {
            case Graded graded -> graded.findings();
            case Failed failed -> throw new IllegalStateException(failed.detail());
        };
    }

    /** It was graded. */
    record Graded(Findings findings) implements Answer {}

    /** We failed, in several workers. The detail is for a bug report, and varies from run to run. */
    record Failed(String detail) implements Answer {}
}
