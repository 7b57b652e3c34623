package checks.vie;

import grader.api.Mistake;
import grader.api.Trial;
import grader.kit.Grids;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Known mistakes, each recognised by answers that it alone gives. */
final class Mistakes {
    private static final Optional<String> OUT_OF_BOUNDS = Optional.of("ArrayIndexOutOfBoundsException");
    static final Grid SQUARE = Grid.of("##..# .#.#. #..## .##.. #.#.#");
    static final Grid WIDE = Grid.of("##..#.# .#.#.## #..##.. .##...#");
    private static final Grid TALL = Grid.of("##.# .#.. #..# .### #... ..#. ##.#");

    private Mistakes() {}

    @Mistake(id = "square-grids-only", question = "afficher")
    static boolean showsSquaresOnly(JeuDeLaVie student, Trial trial) {
        return suitsSquaresOnly(trial, grid -> {
            int[][] other = Grids.copy(grid.cells());
            other[grid.rows() - 1][grid.columns() - 1] ^= 1;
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

    @Mistake(id = "diagonals-forgotten", question = "voisinsFinis")
    static boolean countsSidesOnly(JeuDeLaVie student) {
        return RuleChecks.count(Grid.of("#.# ... #.#"), 1, 1, false, student) == 0
                && RuleChecks.count(Grid.of(".#. #.# .#."), 1, 1, false, student) == 4;
    }

    @Mistake(id = "first-row-skipped", question = "voisinsFinis")
    static boolean neverLooksAtRowZero(JeuDeLaVie student) {
        return RuleChecks.count(Grid.of(".... .### .#.# .###"), 2, 2, false, student) == 8
                && (RuleChecks.count(Grid.of(".### .... .... ...."), 1, 2, false, student) == 0
                        || RuleChecks.count(Grid.of(".... #... #... #..."), 2, 1, false, student) == 0);
    }

    @Mistake(id = "edge-not-checked", question = "voisinsFinis")
    static boolean looksOverTheEdge(JeuDeLaVie student, Trial trial) {
        return RuleChecks.count(SQUARE, 2, 2, false, student) == SQUARE.neighbours(false)[2][2]
                && trial.thrownBy(() -> Grids.of(5, 5, (i, j) -> RuleChecks.count(SQUARE, i, j, false, student)))
                        .equals(OUT_OF_BOUNDS);
    }

    @Mistake(id = "edge-counted-twice", question = "voisinsFinis")
    static boolean clampsTheIndices(JeuDeLaVie student) {
        return RuleChecks.count(Grid.of("#.. ... ..."), 1, 1, false, student) == 1
                && RuleChecks.count(Grid.of("#.. ... ..."), 0, 1, false, student) == 2;
    }

    @Mistake(id = "edges-not-joined", question = "voisinsToriques")
    static boolean countsAsOnAClosedGrid(JeuDeLaVie student) {
        return counts(SQUARE, true, student, SQUARE.neighbours(false));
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

    @Mistake(id = "survival-on-one-count", question = "nouvelleValeur", checks = "survivesOnTwoOrThree")
    static boolean survivesOnTwoOrOnThree(JeuDeLaVie student) {
        return IntStream.of(2, 3)
                .anyMatch(only ->
                        IntStream.range(0, 9).allMatch(n -> student.nouvelleValeur(1, n) == (n == only ? 1 : 0)));
    }

    @Mistake(id = "modes-swapped", question = "nouvelleMatrice")
    static boolean takesOneModeForTheOther(JeuDeLaVie student) {
        return Stream.of(false, true)
                .allMatch(torus -> Arrays.deepEquals(
                        RuleChecks.next(SQUARE, torus, student),
                        SQUARE.next(!torus).cells()));
    }

    @Mistake(id = "border-left-out", question = "nouvelleMatrice")
    static boolean stepsTheInsideOnly(JeuDeLaVie student) {
        int[][] right = WIDE.next(false).cells();
        return Arrays.deepEquals(
                RuleChecks.next(WIDE, false, student),
                Grids.of(4, 7, (i, j) -> i % 3 == 0 || j % 6 == 0 ? 0 : right[i][j]));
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

    @Mistake(id = "updated-as-it-goes", question = "nouvelleMatrice")
    static boolean countsInTheGridThatItFills(JeuDeLaVie student) {
        var changing = new Grid(Grids.copy(WIDE.cells()));
        for (int i = 0; i < WIDE.rows(); i++) {
            for (int j = 0; j < WIDE.columns(); j++) {
                changing.cells()[i][j] = changing.next(false).cells()[i][j];
            }
        }
        return Arrays.deepEquals(RuleChecks.next(WIDE, false, student), changing.cells());
    }

    private static boolean suitsSquaresOnly(Trial trial, Predicate<Grid> isRight) {
        var right = new ArrayList<Boolean>();
        var random = new Random(0);
        Stream<Grid> squares = IntStream.rangeClosed(3, 8)
                .mapToObj(size -> Grid.family(size, size, random).subList(size * size, size * size + 2))
                .flatMap(List::stream);
        Stream<Grid> small = IntStream.range(0, 60).mapToObj(n -> Grid.random(3 + n % 2, 3 + n % 2, random));
        return Stream.concat(squares, small).allMatch(isRight)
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
}
