package checks.vie;

import grader.api.Mistake;
import grader.api.Trial;
import grader.kit.Grids;
import grader.kit.Probe;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.BiPredicate;
import java.util.function.IntBinaryOperator;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Where a method goes wrong, whatever its code. These are tried after the known mistakes, which say more. */
final class WeakSpots {
    private static final Grid FULL = new Grid(Grids.filled(5, 5, 1));
    private static final List<Grid> SMALL =
            List.of(FULL, Mistakes.SQUARE, Mistakes.WIDE, Grid.of(".#.. .#.. .#.. ...# #..."));
    private static final Grid LARGE = Grid.random(30, 30, new Random(6));

    private WeakSpots() {}

    @Mistake(id = "only-live-cells-written", question = "initialiser")
    static boolean leavesOldLiveCells(JeuDeLaVie student, Trial trial) {
        trial.terminal().pipe(Mistakes.SQUARE.text());
        return Arrays.deepEquals(GridChecks.read(Mistakes.SQUARE, FULL.cells(), student), FULL.cells())
                && reads(Mistakes.SQUARE, student, trial);
    }

    @Mistake(id = "square-grids-only", question = "initialiser")
    static boolean readsSquaresOnly(JeuDeLaVie student, Trial trial) {
        return reads(Mistakes.SQUARE, student, trial) && !reads(Mistakes.WIDE, student, trial);
    }

    @Mistake(id = "small-grids-only", question = "initialiser")
    static boolean readsSmallGridsOnly(JeuDeLaVie student, Trial trial) {
        return suitsSmallGridsOnly(grid -> reads(grid, student, trial));
    }

    @Mistake(id = "one-neighbour-missed", question = "voisinsFinis")
    static boolean missesANeighbour(JeuDeLaVie student, Trial trial) {
        return missesSomeOfTheEight(false, student, trial);
    }

    @Mistake(id = "one-neighbour-missed", question = "voisinsToriques")
    static boolean missesANeighbourOnATorus(JeuDeLaVie student, Trial trial) {
        return missesSomeOfTheEight(true, student, trial);
    }

    @Mistake(id = "count-stops-early", question = "voisinsFinis")
    static boolean stopsCounting(JeuDeLaVie student, Trial trial) {
        return neighboursSeen(false, student, trial) == 8 && RuleChecks.count(FULL, 2, 2, false, student) < 8;
    }

    @Mistake(id = "wrong-at-the-border", question = "voisinsFinis")
    static boolean miscountsAtTheBorder(JeuDeLaVie student, Trial trial) {
        return failsAtTheBorderOnly((grid, cells) -> counts(grid, false, cells, student, trial));
    }

    @Mistake(id = "corners-not-joined", question = "voisinsToriques")
    static boolean wrapsOneWayAtATime(JeuDeLaVie student, Trial trial) {
        return counts(FULL, true, (i, j) -> i % 4 != 0 || j % 4 != 0, student, trial)
                && RuleChecks.count(FULL, 0, 0, true, student) < 8;
    }

    @Mistake(id = "two-edges-joined", question = "voisinsToriques")
    static boolean makesACylinder(JeuDeLaVie student, Trial trial) {
        return counts(FULL, true, (i, _) -> i % 4 != 0, student, trial)
                != counts(FULL, true, (_, j) -> j % 4 != 0, student, trial);
    }

    @Mistake(id = "wrong-at-the-border", question = "voisinsToriques")
    static boolean miscountsAtTheBorderOfATorus(JeuDeLaVie student, Trial trial) {
        return failsAtTheBorderOnly((grid, cells) -> counts(grid, true, cells, student, trial));
    }

    @Mistake(id = "thin-grids", question = "voisinsFinis", checks = "suitsGridsOfAnyShape")
    static boolean needsTwoRowsAndColumns(JeuDeLaVie student, Trial trial) {
        return counts(Mistakes.WIDE, false, (_, _) -> true, student, trial)
                && !Stream.of("#", "###", "# # #")
                        .allMatch(grid -> counts(Grid.of(grid), false, (_, _) -> true, student, trial));
    }

    /** At the centre of a small grid, a cell meets the right fate with most numbers of neighbours, but not with all. */
    @Mistake(id = "own-rule-of-a-cell", question = "nouvelleMatrice")
    static boolean decidesSomeFatesWrongly(JeuDeLaVie student) {
        long wrong = IntStream.range(0, 2 * 9)
                .filter(n -> {
                    int[][] around = Grid.around(n / 9, n % 9).cells();
                    var grid = new Grid(Grids.of(5, 5, (i, j) -> i % 4 == 0 || j % 4 == 0 ? 0 : around[i - 1][j - 1]));
                    return RuleChecks.next(grid, false, student)[2][2] != Grid.fate(n / 9, n % 9);
                })
                .count();
        return wrong > 0 && wrong < 3;
    }

    @Mistake(id = "wrong-at-the-border", question = "nouvelleMatrice")
    static boolean stepsTheBorderWrongly(JeuDeLaVie student, Trial trial) {
        return failsAtTheBorderOnly((grid, cells) -> steps(grid, cells, student, trial))
                && steps(LARGE, inside(LARGE), student, trial);
    }

    @Mistake(id = "small-grids-only", question = "nouvelleMatrice")
    static boolean stepsSmallGridsOnly(JeuDeLaVie student, Trial trial) {
        return suitsSmallGridsOnly(grid -> steps(grid, (_, _) -> true, student, trial));
    }

    @Mistake(id = "one-generation-too-many", question = "main")
    static boolean playsOneTurnMore(JeuDeLaVie student, Trial trial) {
        return ReadingMistakes.shownOf(Mistakes.SQUARE, 1, student, trial) == 3
                && ReadingMistakes.shownOf(Mistakes.SQUARE, 3, student, trial) == 5;
    }

    @Mistake(id = "zero-turns", question = "main", checks = "playsExactlyTheTurnsAskedFor")
    static boolean needsOneTurn(JeuDeLaVie student, Trial trial) {
        return ReadingMistakes.shownOf(Mistakes.SQUARE, 2, student, trial) == 3
                && ReadingMistakes.shownOf(Mistakes.SQUARE, 0, student, trial) != 1;
    }

    @Mistake(id = "few-turns-only", question = "main", checks = "playsExactlyTheTurnsAskedFor")
    static boolean playsShortGamesOnly(JeuDeLaVie student, Trial trial) {
        IntPredicate plays = turns ->
                Probe.isRight(trial, () -> ReadingMistakes.shownOf(Grid.of("#"), turns, student, trial) == turns + 1);
        return plays.test(6) && !plays.test(FilmChecks.LONGEST);
    }

    @Mistake(id = "small-grids-only", question = "main", checks = "readsRowsThenColumns")
    static boolean playsSmallGridsOnly(JeuDeLaVie student, Trial trial) {
        return suitsSmallGridsOnly(grid -> Probe.isRight(
                trial,
                () -> Arrays.deepEquals(
                        new Film(grid, 0, false).play(student, trial).toArray(), new Object[] {grid.cells()})));
    }

    private static boolean suitsSmallGridsOnly(Predicate<Grid> isRight) {
        return SMALL.stream().allMatch(isRight) && !isRight.test(LARGE);
    }

    private static boolean failsAtTheBorderOnly(BiPredicate<Grid, BiPredicate<Integer, Integer>> isRightOn) {
        return SMALL.stream().allMatch(grid -> isRightOn.test(grid, inside(grid)))
                && !SMALL.stream().allMatch(grid -> isRightOn.test(grid, (_, _) -> true));
    }

    private static BiPredicate<Integer, Integer> inside(Grid grid) {
        return (i, j) -> i % (grid.rows() - 1) != 0 && j % (grid.columns() - 1) != 0;
    }

    private static boolean missesSomeOfTheEight(boolean torus, JeuDeLaVie student, Trial trial) {
        long seen = neighboursSeen(torus, student, trial);
        return seen >= 3 && seen < 8;
    }

    /** How many of the eight cells around the centre count for one, each being the only live cell in turn. */
    private static long neighboursSeen(boolean torus, JeuDeLaVie student, Trial trial) {
        return IntStream.range(0, 9)
                .filter(cell -> cell != 4)
                .mapToObj(cell -> new Grid(Grids.with(new int[5][5], 1 + cell / 3, 1 + cell % 3, 1)))
                .filter(grid -> Probe.isRight(trial, () -> RuleChecks.count(grid, 2, 2, torus, student) == 1))
                .count();
    }

    private static boolean counts(
            Grid grid, boolean torus, BiPredicate<Integer, Integer> cells, JeuDeLaVie student, Trial trial) {
        int[][] expected = grid.neighbours(torus);
        return Probe.isRight(
                trial, () -> agree(expected, cells, (i, j) -> RuleChecks.count(grid, i, j, torus, student)));
    }

    private static boolean steps(Grid grid, BiPredicate<Integer, Integer> cells, JeuDeLaVie student, Trial trial) {
        return Stream.of(false, true)
                .allMatch(torus -> Probe.isRight(trial, () -> {
                    int[][] next = RuleChecks.next(grid, torus, student);
                    return agree(grid.next(torus).cells(), cells, (i, j) -> next[i][j]);
                }));
    }

    private static boolean agree(int[][] expected, BiPredicate<Integer, Integer> cells, IntBinaryOperator answer) {
        return Arrays.deepEquals(
                expected,
                Grids.of(
                        expected.length,
                        expected[0].length,
                        (i, j) -> cells.test(i, j) ? answer.applyAsInt(i, j) : expected[i][j]));
    }

    private static boolean reads(Grid grid, JeuDeLaVie student, Trial trial) {
        return Probe.isRight(trial, () -> {
            trial.terminal().pipe(grid.text());
            return Arrays.deepEquals(GridChecks.read(grid, student), grid.cells());
        });
    }
}
