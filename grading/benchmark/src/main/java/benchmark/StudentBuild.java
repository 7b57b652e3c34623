package benchmark;

import static benchmark.Commands.ROOT;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.io.FileUtils;

/** Times what a student waits for after an edit, in a handout of the bundled lab that holds its reference. */
final class StudentBuild {
    private static final long MILLIS_BETWEEN_SAVES = 300;

    private final Commands commands;

    StudentBuild(Commands commands) {
        this.commands = commands;
    }

    void measure() throws IOException, InterruptedException {
        Path handout = commands.newFolder();
        commands.grade("handout", handout);
        FileUtils.copyDirectory(
                ROOT.resolve("reference/src/main").toFile(),
                handout.resolve("src/main").toFile());
        double empty = editAndTest(EmptyProject.write(commands.newFolder()));
        Table.row("an edit, then `mvn test`, against an empty project", editAndTest(handout), empty, "1");
        Table.row("a save under `-Dwatch`, in the slowest file, against the same", slowestSave(handout), empty, "0.25");
    }

    private double editAndTest(Path project) throws IOException, InterruptedException {
        return Timing.median(() -> {
            Classes.edit(sourcesOf(project).getFirst());
            return commands.run(commands.maven(project, "--batch-mode", "test")).seconds();
        });
    }

    private double slowestSave(Path handout) throws IOException, InterruptedException {
        File report = handout.resolve("target/report.txt").toFile();
        FileUtils.delete(report);
        Process watch =
                commands.maven(handout, "--batch-mode", "test", "-Dwatch").start();
        try {
            commands.await(report::exists);
            double slowest = 0;
            for (Path source : sourcesOf(handout)) {
                slowest = Math.max(slowest, Timing.median(() -> {
                    Thread.sleep(MILLIS_BETWEEN_SAVES);
                    long written = report.lastModified();
                    Classes.edit(source);
                    return commands.await(() -> report.lastModified() > written);
                }));
            }
            return slowest;
        } finally {
            watch.destroy();
        }
    }

    private static List<Path> sourcesOf(Path project) throws IOException {
        return Classes.sources(project.resolve("src/main"));
    }
}
