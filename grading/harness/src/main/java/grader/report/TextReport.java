package grader.report;

import grader.results.SubmissionResult;

/** A student's score and what to fix first, for a terminal. */
public final class TextReport {
    private TextReport() {}

    public static String render(SubmissionResult result, ReportContext context) {
        return result.points() + " / " + result.maxPoints() + "\n";
    }
}
