package acceptance;

import grader.cli.publish.Publisher;
import grader.cli.results.Adjustment;
import grader.cli.results.Results;
import grader.cli.results.ResultsFile;
import grader.cli.results.RosterRow;
import grader.cli.store.OutputFolder;
import grader.cli.store.Sources;
import grader.cli.store.Twins;
import grader.results.ExerciseResult;
import grader.results.FailedCheck;
import grader.results.Failure;
import grader.results.GradedSource;
import grader.results.Likeness;
import grader.results.Location;
import grader.results.Note;
import grader.results.Outcome;
import grader.results.Points;
import grader.results.QuestionResult;
import grader.results.Scored;
import grader.results.SubmissionResult;
import grader.results.Suspect;
import grader.source.SourceFile;
import grader.text.Language;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Made-up results with every kind of failure: three exercises of 2, 2 and 36 one-point tests. */
final class SampleClass {
    static final String MARKUP = "<img src=x onerror=alert(1)></script>";
    static final String THROWING_LINE =
            "return cells[row][column + 1] + cells[row + 1][column] + cells[row - 1][column];";

    private static final SourceFile SOURCE = new SourceFile("src/Board.java", """
            class Board {
                int neighbours(int row, int column) {
                    %s
                }
                void clear() {
                    cells = new int[size][size - 1];
                }
                void undo() { throw new UnsupportedOperationException(); }
            }
            """.formatted(THROWING_LINE));
    private static final String ROW = " 0 ".repeat(14) + " 1\n";
    private static final Failure WRONG = Failure.of(Outcome.WRONG_ANSWER, "The result is not the expected one.");
    private static final Failure UNWRITTEN = Failure.of(Outcome.NOT_WRITTEN, "Board.undo is still to write.")
            .through("Board.undo")
            .at(new Location(SOURCE.path(), 8));
    private static final Map<Integer, Failure> FAULTS = Map.of(
            0,
            WRONG.on("clear()")
                    .comparing(ROW.repeat(4), ROW.repeat(2) + ROW.replace('1', '0') + ROW)
                    .printing("size is 15\n" + MARKUP)
                    .suspecting(new Suspect(SOURCE.path(), 6, "This line last wrote the wrong cell."))
                    .hinting(new Note("last-column", "The last column is left out.")),
            1,
            WRONG.comparing(
                    "\\e[48;5;226m  \\e[0m \\e[31mred\\e[0m pegs\n", "\\e[48;5;21m  \\e[0m \\e[31mred\\e[0m pegs\n"),
            2,
            Failure.of(Outcome.EXCEPTION, "The program stops on an exception: ArrayIndexOutOfBoundsException")
                    .at(new Location(SOURCE.path(), 3)),
            3,
            WRONG.comparing("a long sentence, ".repeat(9) + "its end", "a long sentence, ".repeat(9) + "it's end"),
            4,
            WRONG,
            5,
            WRONG.comparing("8", ""),
            6,
            UNWRITTEN);

    private SampleClass() {}

    /** A pair, their copy, a skeleton, an empty upload, an absent student, and others with full marks. */
    static Results results(Language language, int others) {
        var submissions = new ArrayList<>(List.of(
                submission("faulty #1 é%", FAULTS, List.of()),
                submission("copy", FAULTS, List.of()),
                submission("untouched", Map.of(0, UNWRITTEN, 1, UNWRITTEN), List.of()),
                submission("empty", Map.of(), List.of(new Note("empty", "The upload is empty.")))));
        var roster = new ArrayList<>(List.of(
                new RosterRow("faulty #1 é%", "Student Yılmaz", "G1"),
                new RosterRow("faulty #1 é%", "Student Lecœur", "g1"),
                new RosterRow("copy", "Łukasz Student", "G1"),
                new RosterRow("untouched", MARKUP, "G2"),
                new RosterRow("empty", "Student D’Élève", "G2"),
                new RosterRow("", "Student Absent", "G2")));
        IntStream.range(100, 100 + others).forEach(i -> {
            submissions.add(submission("s" + i, Map.of(), List.of()));
            roster.add(new RosterRow("s" + i, "Other " + i, "G10"));
        });
        List<Adjustment> adjustments = List.of(
                new Adjustment("Student Yılmaz", "BoardTest/test0", Adjustment.Kind.SET, Points.of(0.5), "Appeal"),
                new Adjustment("Student Yılmaz", "MovesTest", Adjustment.Kind.ADD, Points.of(1), "Effort"),
                new Adjustment("Student Yılmaz", "", Adjustment.Kind.ADD, Points.of(-3), "Late"));
        return Results.of(1, language, "v1", List.of(), submissions).with(roster, adjustments);
    }

    /** Of two students, who have mended everything. */
    static Results resit(Language language) {
        Results first = results(language, 0);
        List<SubmissionResult> mended =
                List.of(submission("copy", Map.of(), List.of()), submission("untouched", Map.of(), List.of()));
        List<RosterRow> roster = first.roster().subList(2, 4);
        return Results.of(1, language, "v1", List.of(), mended).with(roster, List.of());
    }

    static Path publish(Results results, Path folder) throws IOException {
        try (OutputFolder out = OutputFolder.open(folder, results.lang());
                var file = Files.newOutputStream(folder.resolve(ResultsFile.NAME))) {
            Sources sources = Sources.prepare(out, Twins.of(results.submissions()));
            results.submissions().forEach(submission -> sources.write(out, submission, List.of(SOURCE)));
            Publisher.publish(results, out);
            ResultsFile.write(results, file);
        }
        return folder;
    }

    private static SubmissionResult submission(String id, Map<Integer, Failure> faults, List<Note> flags) {
        List<ExerciseResult> exercises = List.of(
                exercise("BoardTest", "Drawing the board", 0, 2, faults),
                exercise("MovesTest", "Counting neighbourhoods", 2, 4, faults),
                exercise("GameTest", "A whole game", 4, 40, faults));
        Likeness likeness = new Likeness(faults == FAULTS ? "faulty" : id, 500);
        return new SubmissionResult(
                id,
                Points.sum(exercises, Scored::points),
                Points.sum(exercises, Scored::maxPoints),
                exercises,
                List.of(),
                flags,
                List.of(new GradedSource(SOURCE.path(), SOURCE.sha256(), 3, List.of(3), likeness)));
    }

    private static ExerciseResult exercise(String id, String title, int from, int to, Map<Integer, Failure> faults) {
        List<QuestionResult> tests =
                IntStream.range(from, to).mapToObj(i -> test(i, faults.get(i))).toList();
        return new ExerciseResult(id, title, Points.sum(tests, Scored::points), Points.of(to - from), tests, List.of());
    }

    private static QuestionResult test(int number, Failure failure) {
        String title = "rule " + number + " holds on a board that is not square, even after a restart";
        Points one = Points.of(1);
        List<FailedCheck> failed = failure == null ? List.of() : List.of(new FailedCheck("test", title, one, failure));
        return new QuestionResult(
                "test" + number, failure == null ? one : Points.ZERO, one, failed, List.of(), title, null);
    }
}
