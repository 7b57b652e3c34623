package benchmark;

import static benchmark.Commands.ROOT;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** Times each of the other commands on a large input, against a small one. */
final class OtherCommands {
    private final Commands commands;
    private final ClassRuns classRuns;
    private final Path plainLab;

    private interface Arguments<T> {
        List<Object> given(T input) throws IOException;
    }

    OtherCommands(Commands commands, ClassRuns classRuns, Path plainLab) {
        this.commands = commands;
        this.classRuns = classRuns;
        this.plainLab = plainLab;
    }

    void onLabs() throws IOException, InterruptedException {
        Path small = commands.newFolder();
        commands.grade("new", small);
        Table.row(
                "`new`, against `--version`",
                median(ROOT, _ -> List.of("new", commands.newFolder())),
                median(ROOT, _ -> List.of("--version")));
        String inputs = "the bundled lab, against a new one";
        compare(inputs, ROOT, small, lab -> List.of("verify", "--lab", lab));
        compare(inputs, ROOT, small, lab -> List.of("handout", commands.newFolder(), "--lab", lab));
        compare(
                inputs,
                ROOT,
                small,
                lab -> List.of("check", lab.resolve("reference"), "--lab", lab, "--out", commands.newFolder()));
        Table.row(
                "`mutants`: the plain lab, against a new one",
                commands.mutants(plainLab).seconds(),
                commands.mutants(small).seconds());
    }

    void onResults() throws IOException, InterruptedException {
        ClassRuns.Graded large = classRuns.graded(ClassRuns.LARGE);
        ClassRuns.Graded small = classRuns.graded(ClassRuns.SMALL);
        String inputs = "3,000 students, against 30";
        compare(inputs, large, small, graded -> List.of("merge", graded.out(), "--out", commands.newFolder()));
        large = merged(large);
        small = merged(small);
        compare(inputs, large, small, graded -> {
            Path page = commands.newFolder().resolve("comparison.html");
            return List.of("compare", graded.out(), graded.out(), "--out", page);
        });
        compare(inputs, large, small, graded -> {
            Path worksheet = Classes.sheet(
                    graded.submissions(),
                    "Identifier,Full name,Grade,Maximum Grade,Feedback comments",
                    "Participant %2$d,%1$s,,20.00,",
                    commands.newFolder());
            return List.of("export", "moodle", graded.out(), worksheet, "--out", commands.newFolder());
        });
    }

    /** Each class is graded as its own only shard, so that there is something to merge. */
    private ClassRuns.Graded merged(ClassRuns.Graded shard) throws IOException, InterruptedException {
        Path out = commands.newFolder();
        return new ClassRuns.Graded(shard.submissions(), out, commands.grade("merge", shard.out(), "--out", out));
    }

    private <T> void compare(String inputs, T large, T small, Arguments<T> arguments)
            throws IOException, InterruptedException {
        Object name = arguments.given(small).getFirst();
        Table.row("`" + name + "`: " + inputs, median(large, arguments), median(small, arguments));
    }

    private <T> double median(T input, Arguments<T> arguments) throws IOException, InterruptedException {
        return Timing.median(
                () -> commands.grade(arguments.given(input).toArray()).seconds());
    }
}
