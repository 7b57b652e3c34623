package grader.student;

import grader.results.SubmissionResult;
import grader.source.SourceFile;
import grader.text.Messages;
import java.nio.file.Path;
import java.util.List;

/**
 * Grades at each save, in a JVM that stays warm. It asks for a new one when the checks are replaced, or when student
 * code was given up inside the JDK, where nothing else can stop it.
 */
final class WatchLoop {
    private final StudentProject project;
    private final Messages messages;
    private final Regrading regrading;
    private LastScore last;

    private WatchLoop(StudentProject project) {
        this.project = project;
        messages = project.messages();
        regrading = new Regrading(project.exercises(), project::classesOf, project::grade);
        last = LastScore.load(project.folder());
    }

    static void main() throws InterruptedException {
        Watch.haltWithTheParent();
        var loop = new WatchLoop(new StudentProject(Path.of("").toAbsolutePath(), BuildOptions.ofThisJvm()));
        loop.untilThisJvmIsSpent();
        System.out.flush();
        Runtime.getRuntime().halt(Watch.START_AGAIN);
    }

    private void untilThisJvmIsSpent() throws InterruptedException {
        var saves = new Saves(project.folder());
        // A JVM that takes over from an unfit one does not grade again the files that made it so.
        boolean takesOver = last.isOf(saves);
        while (!saves.checksWereReplaced()) {
            if (!takesOver) {
                gradeAndShow(saves);
            }
            takesOver = false;
            if (project.jvmIsUnfit() && last.store(project.folder(), saves)) {
                return;
            }
            saves.awaitNext();
        }
        project.folder().resolve(LastScore.FILE).toFile().delete();
    }

    private void gradeAndShow(Saves saves) {
        try {
            List<SourceFile> files = project.read();
            SubmissionResult result = regrading.grade(files);
            if (saves.hasNext()) {
                // The files were still being written: this score is of nothing that the student meant.
                return;
            }
            new ReportFiles(project.folder(), messages).show(result, files, project.context());
            last.changesTo(result, messages).forEach(StudentConsole::printLine);
            last = LastScore.of(result);
        } catch (Refusal refusal) {
            StudentConsole.print(refusal.sentence());
        } catch (RuntimeException bug) {
            StudentConsole.print(messages.get("bug", bug));
        }
        StudentConsole.printLine(messages.get("watch.waiting"));
    }
}
