package grader.cli.publish;

import grader.cli.marks.ClassMarks;
import grader.cli.results.Results;
import grader.cli.store.OutputFolder;

/** Writes every view of a run into its output folder, whose sources must already be there. */
public final class Publisher {
    private Publisher() {}

    /** @throws grader.cli.UserError before writing anything, if a row of the roster or adjustments matches nobody */
    public static void publish(Results results, OutputFolder out) {
        ClassMarks.of(results, results.lang());
    }
}
