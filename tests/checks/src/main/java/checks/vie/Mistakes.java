package checks.vie;

import grader.api.Mistake;
import grader.api.Trial;
import grader.kit.Grids;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Known mistakes, each recognised by answers that it alone gives. */
final class Mistakes {
    private static final Optional<String> OUT_OF_BOUNDS = Optional.of("ArrayIndexOutOfBoundsException");
    private static final Grid SQUARE = Grid.of("##..# .#.#. #..## .##.. #.#.#");
    private static final Grid WIDE = Grid.of("##..#.# .#.#.## #..##.. .##...#");
    private static final Grid TALL = Grid.of("##.# .#.. #..# .### #... ..#. ##.#");

    private Mistakes() {}

    @Mistake(id = "read-by-columns", question = "initialiser")
    static boolean fillsColumns(JeuDeLaVie student, Trial trial) {
        trial.terminal().pipe(SQUARE.text());
        return Arrays.deepEquals(GridChecks.read(SQUARE, student), Grids.of(5, 5, (i, j) -> SQUARE.cells()[j][i]));
    }

    /** It reads on from a terminal, which gives nothing ahead, and not from a pipe. */
    @Mistake(id = "second-scanner", question = "initialiser")
    static boolean opensAReaderAtEachCall(JeuDeLaVie student, Trial trial) {
        Runnable twice = () -> IntStream.range(0, 2).forEach(call -> GridChecks.read(SQUARE, student));
        return worksTypedOnly(SQUARE.text().repeat(2), twice, trial);
    }

    @Mistake(id = "square-grids-only", question = "afficher")
    static boolean showsSquaresOnly(JeuDeLaVie student, Trial trial) {
        return suitsSquaresOnly(trial, grid -> {
            int[][] other = Grids.with(grid.cells(), grid.rows() - 1, grid.columns() - 1, 0);
            student.afficher(grid.cells(), grid.rows(), grid.columns());
            String text = trial.terminal().printed();
            student.afficher(other, grid.rows(), grid.columns());
            return !trial.terminal().printed().equals(text);
        });
    }

    @Mistake(id = "cell-counts-itself", question = "voisinsFinis")
    static boolean countsItself(JeuDeLaVie student) {
        return counts(SQUARE, false, student, withItself(false));
    }

    @Mistake(id = "own-row-and-column-dropped", question = "voisinsFinis")
    static boolean countsCornersOnly(JeuDeLaVie student) {
        return RuleChecks.count(Grid.of("#.# ... #.#"), 1, 1, false, student) == 4
                && RuleChecks.count(Grid.of(".#. ### .#."), 1, 1, false, student) == 0;
    }

    @Mistake(id = "square-grids-only", question = "voisinsFinis")
    static boolean countsInSquaresOnly(JeuDeLaVie student, Trial trial) {
        return suitsSquaresOnly(trial, grid -> counts(grid, false, student, grid.neighbours(false)));
    }

    @Mistake(id = "cell-counts-itself", question = "voisinsToriques")
    static boolean countsItselfOnATorus(JeuDeLaVie student) {
        return counts(SQUARE, true, student, withItself(true));
    }

    @Mistake(id = "negative-modulo", question = "voisinsToriques")
    static boolean takesANegativeRemainder(JeuDeLaVie student, Trial trial) {
        return RuleChecks.count(SQUARE, 4, 4, true, student) == SQUARE.neighbours(true)[4][4]
                && trial.thrownBy(() -> RuleChecks.count(SQUARE, 0, 0, true, student))
                        .equals(OUT_OF_BOUNDS);
    }

    @Mistake(id = "edges-mirrored", question = "voisinsToriques")
    static boolean mirrorsTheFirstRowAndColumn(JeuDeLaVie student) {
        return RuleChecks.count(Grid.of(".... .#.. .... ...."), 0, 0, true, student) == 4
                && RuleChecks.count(Grid.of("#... .... .... ...."), 3, 3, true, student) == 1;
    }

    @Mistake(id = "square-grids-only", question = "voisinsToriques")
    static boolean wrapsSquaresOnly(JeuDeLaVie student, Trial trial) {
        return suitsSquaresOnly(trial, grid -> counts(grid, true, student, grid.neighbours(true)));
    }

    @Mistake(id = "birth-on-two", question = "nouvelleValeur")
    static boolean ignoresTheCell(JeuDeLaVie student) {
        return IntStream.range(0, 18).allMatch(n -> student.nouvelleValeur(n / 9, n % 9) == Grid.fate(1, n % 9));
    }

    @Mistake(id = "torus-flag-ignored", question = "nouvelleMatrice")
    static boolean ignoresTheMode(JeuDeLaVie student) {
        int[][] closed = RuleChecks.next(SQUARE, false, student);
        return Arrays.deepEquals(closed, RuleChecks.next(SQUARE, true, student))
                && Stream.of(false, true)
                        .anyMatch(torus ->
                                Arrays.deepEquals(closed, SQUARE.next(torus).cells()));
    }

    @Mistake(id = "square-grids-only", question = "nouvelleMatrice")
    static boolean stepsSquaresOnly(JeuDeLaVie student, Trial trial) {
        return suitsSquaresOnly(
                trial,
                grid -> Stream.of(false, true)
                        .allMatch(torus -> Arrays.deepEquals(
                                RuleChecks.next(grid, torus, student),
                                grid.next(torus).cells())));
    }

    @Mistake(id = "last-generation-not-shown", question = "main")
    static boolean showsThenSteps(JeuDeLaVie student, Trial trial) {
        return showsGenerations(0, student, trial);
    }

    @Mistake(id = "first-generation-not-shown", question = "main")
    static boolean stepsThenShows(JeuDeLaVie student, Trial trial) {
        return showsGenerations(1, student, trial);
    }

    @Mistake(id = "columns-before-rows", question = "main")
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

    private static boolean worksTypedOnly(String input, Runnable read, Trial trial) {
        trial.terminal().type(input.lines().toList());
        read.run();
        trial.restart(0);
        trial.terminal().pipe(input);
        return trial.thrownBy(read).isPresent();
    }

    private static boolean suitsSquaresOnly(Trial trial, Predicate<Grid> isRight) {
        var right = new ArrayList<Boolean>();
        return isRight.test(SQUARE)
                && (trial.thrownBy(() -> right.add(isRight.test(WIDE) && isRight.test(TALL)))
                                .equals(OUT_OF_BOUNDS)
                        || right.contains(false));
    }

    private static int[][] withItself(boolean torus) {
        int[][] counts = SQUARE.neighbours(torus);
        return Grids.of(5, 5, (i, j) -> counts[i][j] + SQUARE.cells()[i][j]);
    }

    private static boolean counts(Grid grid, boolean torus, JeuDeLaVie student, int[][] expected) {
        return Arrays.deepEquals(
                expected,
                Grids.of(grid.rows(), grid.columns(), (i, j) -> RuleChecks.count(grid, i, j, torus, student)));
    }

    /** Whether, asked for three turns, it shows three generations from that one on. */
    private static boolean showsGenerations(int first, JeuDeLaVie student, Trial trial) {
        var film = new Film(SQUARE, 3, false);
        film.pipe(trial);
        Object[] expected = film.generations().subList(first, first + 3).stream()
                .map(Grid::cells)
                .toArray();
        return Arrays.deepEquals(film.watch(student, trial).toArray(), expected);
    }
}
