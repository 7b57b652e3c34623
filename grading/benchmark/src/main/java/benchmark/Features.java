package benchmark;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Locale;

/** Times a class of the lab that {@code grade new} writes with one feature added, against the same without. */
final class Features {
    private static final List<Integer> SIZES = List.of(30, 1_000);

    private static final String NOTES = """
            import java.io.*;
            import java.nio.file.*;

            class Notes {
                static int writeAndCount(String file, int lines) throws IOException {
                    try (var writer = new PrintWriter(new FileWriter(file))) {
                        for (int line = 0; line < lines; line++) writer.println(line);
                    }
                    return Files.readAllLines(Path.of(file)).size();
                }
            }
            """;

    private static final String NOTES_TEST = """
            class NotesTest {
                @org.junit.jupiter.api.RepeatedTest(10)
                void counts(@org.junit.jupiter.api.io.TempDir java.nio.file.Path folder) throws Exception {
                    org.junit.jupiter.api.Assertions.assertEquals(100, Notes.writeAndCount(folder + "/notes.txt", 100));
                }
            }
            """;

    private final Commands commands;

    Features(Commands commands) {
        this.commands = commands;
    }

    void measure() throws IOException, InterruptedException {
        Path bare = newLab();
        Files.move(bare.resolve("tests/hidden"), bare.resolve("tests/visible"));
        Path hidden = newLab();
        Path files = newLab();
        Files.writeString(files.resolve("reference/Notes.java"), NOTES);
        Files.writeString(files.resolve("tests/NotesTest.java"), NOTES_TEST);
        Path byHand = newLab();
        Files.writeString(byHand.resolve("lab.properties"), "hand.style.points=5\n", StandardOpenOption.APPEND);
        for (int size : SIZES) {
            String of = String.format(Locale.ROOT, "%,d submissions: ", size);
            double without = run(bare, classOf(bare, size));
            Table.row(of + "with hidden tests", run(hidden, classOf(hidden, size)), without);
            Table.row(of + "with ten more tests, on files", run(files, classOf(files, size)), without);
            Path copies = Classes.copy(List.of(bare.resolve("reference")), size, commands.newFolder());
            Table.row(of + "all identical", run(bare, copies), without);
            Path marked = classOf(byHand, size);
            Path out = commands.newFolder();
            Table.row(
                    of + "with a question marked by hand",
                    commands.run(byHand, marked, out).seconds(),
                    without);
            Path points =
                    Classes.sheet(marked, "student,question,points,reason", "%s,style,4,Clear", commands.newFolder());
            Table.row(
                    of + "adding those points",
                    commands.grade("run", "--out", out, "--adjust", points).seconds(),
                    without);
        }
    }

    private Path newLab() throws IOException, InterruptedException {
        Path lab = commands.newFolder();
        commands.grade("new", lab);
        return lab;
    }

    private Path classOf(Path lab, int size) throws IOException {
        return Classes.distinct(List.of(lab.resolve("reference")), size, commands.newFolder());
    }

    private double run(Path lab, Path submissions) throws IOException, InterruptedException {
        return commands.run(lab, submissions, commands.newFolder()).seconds();
    }
}
