package grader.report;

import grader.results.SubmissionResult;
import grader.source.SourceFile;
import java.util.List;

/** A student's report, as one self-contained page. */
public final class StudentPage {
    private StudentPage() {}

    public static String render(SubmissionResult result, List<SourceFile> sources, ReportContext context) {
        return "<!doctype html>\n" + result.points() + " / " + result.maxPoints() + "\n";
    }
}
