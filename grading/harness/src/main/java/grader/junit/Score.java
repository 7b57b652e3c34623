package grader.junit;

import grader.report.ReportContext;
import grader.report.StudentPage;
import grader.report.TextReport;
import grader.results.SubmissionResult;
import grader.score.Scorer;
import grader.session.Session;
import grader.session.Settings;
import grader.text.Language;
import grader.text.Messages;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

/**
 * The last test of a student's build: it shows the score, and fails below full marks. Surefire's log is off there, so
 * the student reads only what is printed here.
 */
public final class Score {
    private final Language language = ProjectSession.language();
    private final Messages messages = Messages.of(Score.class, language);
    private final Path page = ProjectSession.folder().resolve("target/report.html");
    private final Path text = page.resolveSibling("report.txt");

    @Test
    void score() {
        SubmissionResult result;
        try {
            result = report();
        } catch (ProjectSession.Refusal refusal) {
            throw stop(String.valueOf(refusal.getMessage()));
        } catch (IOException e) {
            throw stop(messages.get("unwritable", String.valueOf(e.getMessage())));
        } catch (RuntimeException bug) {
            StudentConsole.print(messages.get("bug", bug));
            throw bug;
        }
        if (!result.isFull()) {
            String points = result.points().format(language) + " / "
                    + result.maxPoints().format(language);
            throw Verdicts.withoutTrace(new AssertionError(messages.get("belowFull", points)));
        }
    }

    private SubmissionResult report() throws IOException {
        // An earlier report must not pass for this run's.
        page.toFile().delete();
        text.toFile().delete();
        Session session = ProjectSession.get();
        Settings settings = session.settings();
        String id = String.valueOf(ProjectSession.folder().getFileName());
        SubmissionResult result =
                Scorer.score(id, session.rubric(), language, session.findings(), List.of(), List.of());
        var context =
                new ReportContext(language, settings.seed(), session.rubric().version(), true, List.of());
        String report = TextReport.render(result, session.sources(), context);
        StudentConsole.print(report + '\n' + messages.get("page"));
        Files.createDirectories(page.getParent());
        Files.writeString(text, report);
        Files.writeString(page, StudentPage.render(result, session.sources(), context));
        return result;
    }

    private static AssertionError stop(String sentence) {
        StudentConsole.print(sentence);
        return Verdicts.withoutTrace(new AssertionError(sentence));
    }
}
