package benchmark;

import static benchmark.Commands.ROOT;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Times {@code grade run} on whole classes. */
final class ClassRuns {
    static final int SMALL = 30;
    static final int USUAL = 300;
    static final int LARGE = 3_000;

    private final Commands commands;
    private final List<Path> models;
    private final Path plainLab;
    private final Map<Integer, Graded> bySize = new HashMap<>();

    record Graded(Path submissions, Path out, Commands.Cost cost) {}

    ClassRuns(Commands commands, Path models, Path plainLab) throws IOException {
        this.commands = commands;
        this.models = Classes.submissions(models);
        this.plainLab = plainLab;
    }

    /** A class of the bundled lab, graded once for all the parts that need it. */
    Graded graded(int size) throws IOException, InterruptedException {
        if (!bySize.containsKey(size)) {
            bySize.put(size, grade(ROOT, models, size));
        }
        return bySize.get(size);
    }

    void asGiven() throws IOException, InterruptedException {
        double compiling = againstCompiling("300 submissions of the bundled lab", ROOT, graded(USUAL), "3");
        Table.row(
                "the same on a new machine, with no cache",
                commands.firstRun(ROOT, graded(USUAL).submissions()).seconds(),
                compiling);
    }

    /** Each submission that compiles is a style. A small class of each finds the one to time. */
    void slowestStyle() throws IOException, InterruptedException {
        Path given = CompileOnly.givenClasses(ROOT, commands.newFolder());
        Path slowest = models.getFirst();
        double worst = 0;
        for (Path model : models) {
            if (CompileOnly.compiles(model, given)) {
                Graded trial = grade(ROOT, List.of(model), SMALL);
                double ratio = trial.cost().seconds()
                        / commands.compileOnly(ROOT, trial.submissions()).seconds();
                if (ratio > worst) {
                    worst = ratio;
                    slowest = model;
                }
            }
        }
        String what = "300 in the slowest style, `" + slowest.getFileName() + '`';
        againstCompiling(what, ROOT, grade(ROOT, List.of(slowest), USUAL), "3");
    }

    void plain() throws IOException, InterruptedException {
        againstCompiling("300 submissions of the plain lab", plainLab, grade(plainLab, plainModels(), USUAL), "2.5");
    }

    void large() throws IOException, InterruptedException {
        Commands.Cost cost = graded(LARGE).cost();
        Table.row("3,000 submissions, against 300", cost.seconds(), usualSeconds(), "10");
        Table.memory("their memory, controller and workers together", cost.megabytes(), "1,500 MB");
    }

    void withEndlessLoops() throws IOException, InterruptedException {
        withEndlessLoops("bundled", ROOT, graded(USUAL));
        withEndlessLoops("plain", plainLab, grade(plainLab, plainModels(), USUAL));
    }

    void rerun() throws IOException, InterruptedException {
        Graded first = graded(USUAL);
        for (Path submission : Classes.submissions(first.submissions()).subList(0, 3)) {
            Classes.edit(Classes.sources(submission).getFirst());
        }
        double again = commands.run(ROOT, first.submissions(), first.out()).seconds();
        Table.row("3 of 300 resubmit, against the first run", again, usualSeconds());
    }

    private void withEndlessLoops(String name, Path lab, Graded clean) throws IOException, InterruptedException {
        Path looping = Classes.copy(Classes.submissions(clean.submissions()), USUAL, commands.newFolder());
        Classes.addEndlessLoops(looping, 5);
        Table.row(
                "one in five loops for ever, against the same class without: " + name + " lab",
                commands.run(lab, looping, commands.newFolder()).seconds(),
                clean.cost().seconds());
    }

    private double usualSeconds() throws IOException, InterruptedException {
        return graded(USUAL).cost().seconds();
    }

    private List<Path> plainModels() throws IOException {
        Path samples = plainLab.resolve("submissions");
        return Files.isDirectory(samples) ? Classes.submissions(samples) : List.of(plainLab.resolve("reference"));
    }

    private Graded grade(Path lab, List<Path> copied, int size) throws IOException, InterruptedException {
        Path submissions = Classes.distinct(copied, size, commands.newFolder());
        Path out = commands.newFolder();
        return new Graded(submissions, out, commands.run(lab, submissions, out));
    }

    private double againstCompiling(String what, Path lab, Graded graded, String goal)
            throws IOException, InterruptedException {
        double compiling = commands.compileOnly(lab, graded.submissions()).seconds();
        Table.row(what + ", against compiling them", graded.cost().seconds(), compiling, goal);
        return compiling;
    }
}
