package benchmark;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;

/** Measures each figure beside its baseline, through the commands that users type. It needs Linux and a quiet machine. */
public final class Benchmark {
    private static final int CLASS = 300;
    private static final int LARGE = 3_000;
    private static final int REPEATS = 5;

    private final Path work;
    private final Commands commands;
    private final Classes classes;
    private final Path clean;

    private Benchmark(Path models, Path work) throws IOException {
        this.work = work;
        commands = new Commands(work.resolve("last.log"));
        classes = new Classes(models);
        clean = classes.layOut(work.resolve("class"), CLASS);
    }

    /** @param arguments a class whose submissions are copied, and the parts to measure */
    public static void main(String[] arguments) throws IOException, InterruptedException {
        Path work = Files.createTempDirectory("benchmark");
        new Benchmark(Path.of(arguments[0]), work).measure(Set.of(arguments[1].split(",")));
        try (Stream<Path> files = Files.walk(work)) {
            files.sorted(Comparator.reverseOrder())
                    .forEach(file -> file.toFile().delete());
        }
    }

    private void measure(Set<String> parts) throws IOException, InterruptedException {
        commands.grade("--help");
        System.out.printf("%d cores, Java %s%n%n", Runtime.getRuntime().availableProcessors(), Runtime.version());
        System.out.println("| What | Measured | Baseline | Ratio | Target |\n|---|--:|--:|--:|--:|");
        double first = run(clean, "out").seconds();
        if (parts.contains("class")) {
            double cold = commands.compileOnly(clean, 1).seconds();
            row("300 submissions, against one JVM that compiles them", first, cold, "3");
            row(
                    "the same, against that JVM's second pass",
                    first,
                    commands.compileOnly(clean, 2).seconds() - cold,
                    "3");
        }
        if (parts.contains("loops")) {
            Path looping = classes.layOut(work.resolve("looping"), CLASS);
            Classes.addEndlessLoops(looping, 5);
            row(
                    "one in five loops for ever, against a clean class",
                    run(looping, "looping-out").seconds(),
                    first,
                    "1.5");
        }
        if (parts.contains("rerun")) {
            for (Path submission : Classes.submissions(clean).subList(0, 3)) {
                Classes.edit(submission);
            }
            row("3 of 300 resubmit, against the first run", run(clean, "out").seconds(), first, "0.15");
        }
        if (parts.contains("student") || parts.contains("large")) {
            Path project = EmptyProject.write(work.resolve("empty"));
            double empty = median(() -> editAndTest(project));
            if (parts.contains("student")) {
                student(first, empty);
            }
            if (parts.contains("large")) {
                large(first, empty);
            }
        }
    }

    private void student(double wholeClass, double empty) throws IOException, InterruptedException {
        Path handout = work.resolve("handout");
        commands.grade("handout", handout);
        Path submission = Path.of("reference").toAbsolutePath();
        for (Path source : Classes.sources(submission)) {
            Files.copy(source, handout.resolve(submission.relativize(source)), StandardCopyOption.REPLACE_EXISTING);
        }
        double test = median(() -> editAndTest(handout));
        row("an edit, then `mvn test` in a handout, against an empty project", test, empty, "1.6");
        row("300 submissions, against 300 times that `mvn test` in a handout", wholeClass, CLASS * test, "0.025");
        double check = median(
                () -> commands.grade("check", submission, "--out", fresh()).seconds());
        row("`check`, against that empty `mvn test`", check, empty, "1");
    }

    private void large(double small, double empty) throws IOException, InterruptedException {
        Path large = classes.layOut(work.resolve("large"), LARGE);
        Commands.Cost whole = run(large, "large-out");
        row("3,000 submissions, against 300", whole.seconds(), small, "10");
        System.out.printf(
                "| their memory, controller and workers together | %d MB | | | 1,500 MB |%n", whole.megabytes());
        Path out = work.resolve("large-out");
        for (int shard = 1; shard <= 2; shard++) {
            commands.grade("run", large, "--seed", 1, "--shard", shard + "/2", "--out", work.resolve("shard" + shard));
        }
        Path worksheet = Classes.worksheet(large, work.resolve("worksheet.csv"));
        double merge =
                median(() -> commands.grade("merge", work.resolve("shard1"), work.resolve("shard2"), "--out", fresh())
                        .seconds());
        row("`merge` of 3,000, against that empty `mvn test`", merge, empty, "1");
        double compare = median(() -> commands.grade("compare", out, out, "--out", work.resolve("comparison.html"))
                .seconds());
        row("`compare` of 3,000, against the same", compare, empty, "1");
        double export = median(() -> commands.grade("export", "moodle", out, worksheet, "--out", fresh())
                .seconds());
        row("`export` of 3,000, against the same", export, empty, "1");
    }

    private Commands.Cost run(Path submissions, String out) throws IOException, InterruptedException {
        return commands.grade("run", submissions, "--seed", 1, "--out", work.resolve(out));
    }

    private double editAndTest(Path project) throws IOException, InterruptedException {
        Classes.edit(project);
        return commands.mavenTest(project).seconds();
    }

    private Path fresh() throws IOException {
        return Files.createTempDirectory(work, "out");
    }

    private interface Timing {
        double seconds() throws IOException, InterruptedException;
    }

    /** A first run, which may download, does not count. */
    private static double median(Timing timing) throws IOException, InterruptedException {
        timing.seconds();
        var seconds = new double[REPEATS];
        for (int i = 0; i < REPEATS; i++) {
            seconds[i] = timing.seconds();
        }
        Arrays.sort(seconds);
        return seconds[REPEATS / 2];
    }

    private static void row(String what, double measured, double baseline, String target) {
        System.out.printf(
                Locale.ROOT,
                "| %s | %.2f s | %.2f s | %.3g | %s |%n",
                what,
                measured,
                baseline,
                measured / baseline,
                target);
    }
}
