package grader.student;

import grader.report.ReportContext;
import grader.report.StudentPage;
import grader.report.TextReport;
import grader.results.SubmissionResult;
import grader.source.SourceFile;
import grader.text.Messages;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;

/** Shows a result: in the terminal, in {@code target/report.txt} and in {@code target/report.html}. */
final class ReportFiles {
    private final Path text;
    private final Path page;
    private final Messages messages;

    ReportFiles(Path project, Messages messages) {
        text = project.resolve("target/report.txt");
        page = project.resolve("target/report.html");
        this.messages = messages;
    }

    /** An earlier report must not pass for this run's. */
    void forget() {
        text.toFile().delete();
        page.toFile().delete();
    }

    void show(SubmissionResult result, List<SourceFile> files, ReportContext context) {
        String report = TextReport.render(result, files, context);
        StudentConsole.print(report + '\n' + messages.get("page"));
        replace(text, report);
        replace(page, StudentPage.render(result, files, context));
    }

    /** In one move, since an editor or a browser may be showing the file. */
    private void replace(Path file, String content) {
        try {
            Files.createDirectories(file.getParent());
            Path draft = Files.writeString(file.resolveSibling("report.tmp"), content);
            Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException e) {
            throw new Refusal(messages.get("unwritable", String.valueOf(e.getMessage())));
        }
    }
}
