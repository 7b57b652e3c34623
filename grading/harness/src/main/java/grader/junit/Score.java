package grader.junit;

import grader.report.ReportContext;
import grader.report.StudentPage;
import grader.report.TextReport;
import grader.results.SubmissionResult;
import grader.score.Scorer;
import grader.session.Session;
import grader.session.Settings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The last test of a student's build: it shows the score, and fails below full marks. */
public final class Score {
    @Test
    void score() throws IOException {
        Session session = ProjectSession.get();
        Settings settings = session.settings();
        Path project = ProjectSession.folder();
        SubmissionResult result = Scorer.score(
                String.valueOf(project.getFileName()),
                session.rubric(),
                settings.language(),
                session.findings(),
                List.of(),
                List.of());
        var context = new ReportContext(
                settings.language(), settings.seed(), session.rubric().version(), true, List.of());
        Path page = Files.createDirectories(project.resolve("target")).resolve("report.html");
        Files.writeString(page, StudentPage.render(result, session.sources(), context));
        String report = "\n" + TextReport.render(result, context);
        if (!result.isFull()) {
            throw Verdicts.withoutTrace(new AssertionError(report));
        }
        System.out.println(report);
    }
}
