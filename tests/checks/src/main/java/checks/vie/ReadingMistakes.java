package checks.vie;

import static checks.vie.Mistakes.SQUARE;
import static checks.vie.Mistakes.WIDE;

import grader.api.Mistake;
import grader.api.Trial;
import grader.kit.Grids;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Known mistakes of the two methods that read standard input. */
final class ReadingMistakes {
    private ReadingMistakes() {}

    @Mistake(id = "read-by-columns", question = "initialiser")
    static boolean fillsColumns(JeuDeLaVie student, Trial trial) {
        trial.terminal().pipe(SQUARE.text());
        return Arrays.deepEquals(GridChecks.read(SQUARE, student), Grids.of(5, 5, (i, j) -> SQUARE.cells()[j][i]));
    }

    @Mistake(id = "argument-untouched", question = "initialiser")
    static boolean fillsAnotherGrid(JeuDeLaVie student, Trial trial) {
        int[][] before = SQUARE.next(false).cells();
        trial.terminal().pipe(SQUARE.text());
        return Arrays.deepEquals(GridChecks.read(SQUARE, before, student), before);
    }

    @Mistake(id = "size-read-again", question = "initialiser")
    static boolean readsTheSizeFirst(JeuDeLaVie student, Trial trial) {
        trial.terminal().pipe("4\n7\n" + WIDE.text());
        return Arrays.deepEquals(GridChecks.read(WIDE, student), WIDE.cells());
    }

    /** It reads on from a terminal, which gives nothing ahead, and not from a pipe. */
    @Mistake(id = "second-scanner", question = "initialiser")
    static boolean opensAReaderAtEachCall(JeuDeLaVie student, Trial trial) {
        Runnable twice = () -> IntStream.range(0, 2).forEach(call -> GridChecks.read(SQUARE, student));
        return worksTypedOnly(SQUARE.text().repeat(2), twice, trial);
    }

    @Mistake(id = "new-grid-dropped", question = "main")
    static boolean showsTheStartAgain(JeuDeLaVie student, Trial trial) {
        var film = new Film(SQUARE, 2, false);
        return Arrays.deepEquals(
                film.play(student, trial).toArray(),
                Collections.nCopies(3, SQUARE.cells()).toArray());
    }

    @Mistake(id = "last-generation-not-shown", question = "main")
    static boolean showsThenSteps(JeuDeLaVie student, Trial trial) {
        return showsGenerations(0, student, trial);
    }

    @Mistake(id = "first-generation-not-shown", question = "main")
    static boolean stepsThenShows(JeuDeLaVie student, Trial trial) {
        return showsGenerations(1, student, trial);
    }

    @Mistake(id = "stops-when-stable", question = "main", checks = "playsExactlyTheTurnsAskedFor")
    static boolean endsABoringGame(JeuDeLaVie student, Trial trial) {
        return shownOf(Grid.GLIDER, 6, student, trial) == 7
                && Stream.of("## ##", "... ### ...", "#")
                        .anyMatch(grid -> shownOf(Grid.of(grid), 6, student, trial) < 7);
    }

    @Mistake(id = "modes-swapped", question = "main")
    static boolean takesZeroForATorus(JeuDeLaVie student, Trial trial) {
        return Stream.of(false, true).allMatch(torus -> {
            trial.restart(0);
            List<int[][]> shown = new Film(SQUARE, 1, torus).play(student, trial);
            return shown.size() > 1
                    && Arrays.deepEquals(shown.get(1), SQUARE.next(!torus).cells());
        });
    }

    @Mistake(id = "columns-before-rows", question = "main", checks = "readsRowsThenColumns")
    static boolean readsTheWidthFirst(JeuDeLaVie student, Trial trial) {
        var film = new Film(WIDE, 0, false);
        trial.terminal().pipe(film.input().replaceFirst("4 7", "7 4"));
        List<int[][]> shown = film.watch(student, trial);
        return !shown.isEmpty() && Arrays.deepEquals(shown.get(0), WIDE.cells());
    }

    @Mistake(id = "second-scanner", question = "main")
    static boolean opensASecondReader(JeuDeLaVie student, Trial trial) {
        return !trial.standsIn("initialiser")
                && worksTypedOnly(new Film(SQUARE, 1, false).input(), () -> student.main(new String[0]), trial);
    }

    /** How many generations it shows. */
    static int shownOf(Grid start, int turns, JeuDeLaVie student, Trial trial) {
        trial.restart(0);
        return new Film(start, turns, false).play(student, trial).size();
    }

    private static boolean worksTypedOnly(String input, Runnable read, Trial trial) {
        trial.terminal().type(input.lines().toList());
        read.run();
        trial.restart(0);
        trial.terminal().pipe(input);
        return trial.thrownBy(read).isPresent();
    }

    /** Whether, asked for three turns, it shows three generations from that one on. */
    private static boolean showsGenerations(int first, JeuDeLaVie student, Trial trial) {
        var film = new Film(SQUARE, 3, false);
        Object[] expected = film.generations().subList(first, first + 3).stream()
                .map(Grid::cells)
                .toArray();
        return Arrays.deepEquals(film.play(student, trial).toArray(), expected);
    }
}
