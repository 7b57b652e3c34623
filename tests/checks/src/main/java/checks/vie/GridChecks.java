package checks.vie;

import static java.util.stream.Collectors.joining;

import grader.api.Check;
import grader.api.Trial;
import grader.kit.Display;
import grader.kit.Grids;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** Reading a grid and showing it. */
class GridChecks {
    @Check(question = "initialiser", points = 1)
    @Test
    void readsARowPerLine(Random random, JeuDeLaVie student, Trial trial) {
        for (Grid grid : List.of(
                Grid.of("## .#"),
                Grid.of("#"),
                Grid.of("##. ..#"),
                Grid.of("#.##"),
                Grid.of("# . #"),
                Grid.of("... ... .#. ..."),
                Grid.random(30, 30, random))) {
            trial.restart(0);
            expectReads(List.of(grid), student, trial);
        }
    }

    @Check(question = "initialiser", points = 1)
    @Test
    void readsTheCellsAndNothingMore(JeuDeLaVie student, Trial trial) {
        expectReads(List.of(Grid.of("#. .#"), Grid.of("## .."), Grid.of(".#. ##. ..#")), student, trial);
    }

    @Check(question = "afficher", points = 1)
    @Test
    void showsEveryCell(JeuDeLaVie student, Trial trial) {
        Display display = display(student, trial);
        display.tellsApartEveryTable(2, 2, 0, 1);
        for (String grid : List.of(".", "... ...", "#. .# #.", "....", ". . .", "### ### ###")) {
            display.showsEveryCell(Grid.of(grid).cells(), 0, 1);
        }
    }

    @Check(question = "afficher", points = 0.5)
    @Test
    void showsTheWholeOfALargeGrid(JeuDeLaVie student, Trial trial) {
        Display display = display(student, trial);
        display.staysTheSame(Grid.of("#. .#").cells(), () -> {
            if (!display.provesEveryCellShown(30, 30, 0, 1)) {
                display.showsEachRowAndColumn(new int[2][30], 1);
                display.showsEachRowAndColumn(new int[30][2], 1);
            }
        });
    }

    @Check(question = "afficher", points = 0.5)
    @Test
    void givesEachRowItsLine(JeuDeLaVie student, Trial trial) {
        display(student, trial).givesEachRowItsLines(Grids.of(4, 4, (i, j) -> (i + j) % 2));
        display(student, trial).givesEachRowItsLines(Grids.of(3, 7, (i, j) -> (i + j) % 2));
    }

    static int[][] read(Grid grid, JeuDeLaVie student) {
        return read(grid, new int[grid.rows()][grid.columns()], student);
    }

    static int[][] read(Grid grid, int[][] before, JeuDeLaVie student) {
        int[][] cells = Grids.copy(before);
        student.initialiser(cells, grid.rows(), grid.columns());
        return cells;
    }

    /** One pipe holds all the grids, and each call must take the next. */
    private static void expectReads(List<Grid> grids, JeuDeLaVie student, Trial trial) {
        String input = grids.stream().map(Grid::text).collect(joining());
        trial.terminal().pipe(input);
        for (int call = 1; call <= grids.size(); call++) {
            Grid grid = grids.get(call - 1);
            int number = call;
            trial.given(() -> trial.text("input") + "\n" + input + (number == 1 ? "" : trial.text("call", number)));
            // A later call finds the array as an earlier grid left it.
            int[][] cells = read(grid, Grids.filled(grid.rows(), grid.columns(), call == 1 ? 0 : 1), student);
            if (!Arrays.deepEquals(cells, grid.cells())) {
                throw trial.wrong("read.wrong").comparing(Grid.draw(grid.cells()), Grid.draw(cells));
            }
        }
    }

    private static Display display(JeuDeLaVie student, Trial trial) {
        return new Display(trial, Grid::draw, cells -> student.afficher(cells, cells.length, cells[0].length));
    }
}
