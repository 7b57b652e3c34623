package grader.cli.results;

import grader.cli.Main;
import grader.cli.publish.Publisher;
import grader.cli.store.OutputFolder;
import grader.results.ExerciseResult;
import grader.results.FailedCheck;
import grader.results.Failure;
import grader.results.Note;
import grader.results.Outcome;
import grader.results.Points;
import grader.results.QuestionResult;
import grader.results.Scored;
import grader.results.SubmissionResult;
import grader.text.Language;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;

/** Results of a made-up lab of 50 points: shapes (area 10, perimeter 10) and lists (sum 20, area 10). */
public final class Samples {
    private static final List<String> AWKWARD = List.of(
            "=1+1",
            "+",
            "-",
            "@",
            "<b>",
            "</script>",
            "../",
            "\\",
            "\"",
            "'",
            ",",
            ";",
            "|",
            "&amp;",
            "\n::error::",
            "\u001b[2J",
            "\u0000",
            "##[error]",
            "é",
            "😀",
            " ",
            "%20",
            "#",
            "?",
            "*",
            "[x](y)",
            "{{name}}",
            "]]>");

    public record Output(int status, String out, String err) {}

    private Samples() {}

    public static SubmissionResult submission(String id, double area, double perimeter, double sum, double listArea) {
        return submission(
                id,
                exercise("shapes", question("area", area, 10), question("perimeter", perimeter, 10)),
                exercise("lists", question("sum", sum, 20), question("area", listArea, 10)));
    }

    public static SubmissionResult submission(String id, ExerciseResult... parts) {
        List<ExerciseResult> all = List.of(parts);
        return new SubmissionResult(
                id,
                Points.sum(all, Scored::points),
                Points.sum(all, Scored::maxPoints),
                all,
                List.of(),
                List.of(),
                List.of());
    }

    public static SubmissionResult full(String id) {
        return submission(id, 10, 10, 20, 10);
    }

    /** Of another lab: 8 of 10 automatic points, then 5 for names and 3 for design that are given by hand. */
    public static SubmissionResult toMarkByHand(String id) {
        return submission(
                id,
                exercise("shapes", question("area", 8, 10)),
                exercise(
                        "by-hand",
                        new QuestionResult(
                                "names", Points.ZERO, Points.of(5), List.of(), List.of(), "Names and comments", true),
                        new QuestionResult("design", Points.ZERO, Points.of(3), List.of(), List.of(), null, true)));
    }

    public static SubmissionResult random(String id, Random random) {
        return submission(id, random.nextInt(11), random.nextInt(41) / 4.0, random.nextInt(21), random.nextInt(11));
    }

    public static SubmissionResult flagged(String id) {
        SubmissionResult zero = submission(id, 0, 0, 0, 0);
        List<Note> flags = List.of(new Note("empty", "The upload is empty."));
        return new SubmissionResult(id, zero.points(), zero.maxPoints(), zero.exercises(), List.of(), flags, List.of());
    }

    public static ExerciseResult exercise(String id, QuestionResult... parts) {
        List<QuestionResult> all = List.of(parts);
        String title = Character.toUpperCase(id.charAt(0)) + id.substring(1);
        return new ExerciseResult(
                id, title, Points.sum(all, Scored::points), Points.sum(all, Scored::maxPoints), all, List.of());
    }

    /** Half of the points is a recognised mistake. */
    public static QuestionResult question(String id, double points, double max) {
        Failure failure = Failure.of(Outcome.WRONG_ANSWER, "The result is wrong.")
                .hinting(2 * points == max ? new Note(id + "-halved", "Your " + id + " is halved.") : null);
        List<FailedCheck> failed = points == max
                ? List.of()
                : List.of(new FailedCheck("works", "works", Points.of(max - points), failure));
        return new QuestionResult(id, Points.of(points), Points.of(max), failed, List.of(), null, null);
    }

    public static Results results(SubmissionResult... submissions) {
        return results(Language.EN, submissions);
    }

    public static Results results(Language language, SubmissionResult... submissions) {
        return Results.of(42, language, "v1", List.of("shapes", "lists"), List.of(submissions));
    }

    /** Each row is {@code submission|student|group}. */
    public static List<RosterRow> roster(String... rows) {
        return Arrays.stream(rows)
                .map(row -> row.split("\\|", -1))
                .map(cells -> new RosterRow(cells[0], cells[1], cells[2]))
                .toList();
    }

    public static Adjustment set(String student, String question, double points) {
        return new Adjustment(student, question, Adjustment.Kind.SET, Points.of(points), "appeal");
    }

    public static Adjustment add(String student, String question, double points) {
        return new Adjustment(student, question, Adjustment.Kind.ADD, Points.of(points), "late");
    }

    /** Made of what means something to a page, a spreadsheet, a log or a file system. */
    public static String awkwardName(Random random) {
        var name = new StringBuilder();
        random.ints(1 + random.nextInt(4), 0, AWKWARD.size()).forEach(i -> name.append(AWKWARD.get(i)));
        return name.toString();
    }

    /** An output folder, as a run leaves it. */
    public static Path publish(Results results, Path folder) {
        try (OutputFolder out = OutputFolder.open(folder, Language.EN);
                var file = Files.newOutputStream(folder.resolve(ResultsFile.NAME))) {
            Publisher.publish(results, out);
            ResultsFile.write(results, file);
            return folder;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static Output grade(Object... arguments) {
        var out = new StringWriter();
        var err = new StringWriter();
        int status = Main.run(
                new PrintWriter(out),
                new PrintWriter(err),
                Arrays.stream(arguments).map(String::valueOf).toArray(String[]::new));
        return new Output(
                status, out.toString().replace("\r\n", "\n"), err.toString().replace("\r\n", "\n"));
    }
}
