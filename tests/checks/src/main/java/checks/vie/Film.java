package checks.vie;

import grader.api.Trial;
import grader.kit.Grids;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** What {@code main} is asked to show. */
record Film(Grid start, int turns, boolean torus) {
    List<Grid> generations() {
        return Stream.iterate(start, grid -> grid.next(torus)).limit(turns + 1L).toList();
    }

    String input() {
        return input(start.text());
    }

    /** Runs {@code main} on this film, and gives the grids that it shows. */
    List<int[][]> play(JeuDeLaVie student, Trial trial) {
        if (!trial.standsIn("initialiser")) {
            trial.terminal().pipe(input());
            return watch(student, trial);
        }
        // Reading number by number leaves the end of the last row, which main may count on.
        for (String leftOver : List.of("", "\n")) {
            var shown = new ArrayList<int[][]>();
            if (trial.thrownBy(() -> shown.addAll(playPlanted(leftOver, student, trial)))
                    .isEmpty()) {
                return shown;
            }
        }
        return playPlanted("", student, trial);
    }

    /** The stand-in of {@code initialiser} cannot read from the student's own reader, so its cells are planted. */
    private List<int[][]> playPlanted(String leftOver, JeuDeLaVie student, Trial trial) {
        trial.restart(0);
        trial.terminal().pipe(input(leftOver));
        trial.watch(JeuDeLaVie.class, "initialiser", (arguments, proceed) -> {
            if (!arguments[1].equals(start.rows()) || !arguments[2].equals(start.columns())) {
                throw trial.wrong("film.size", "initialiser", start);
            }
            int[][] cells = (int[][]) arguments[0];
            for (int i = 0; i < start.rows(); i++) {
                System.arraycopy(start.cells()[i], 0, cells[i], 0, start.columns());
            }
            return null;
        });
        return watch(student, trial);
    }

    /** Runs {@code main} on whatever was piped, and gives the grids that it shows, up to one more than it should. */
    List<int[][]> watch(JeuDeLaVie student, Trial trial) {
        var shown = new ArrayList<int[][]>();
        trial.watch(JeuDeLaVie.class, "afficher", (arguments, proceed) -> {
            if (!arguments[1].equals(start.rows()) || !arguments[2].equals(start.columns())) {
                throw trial.wrong("film.size", "afficher", start).showing(arguments[1] + " x " + arguments[2]);
            }
            if (shown.size() > turns + 1) {
                throw trial.wrong("film.long", turns + 1);
            }
            shown.add(Grids.copy((int[][]) arguments[0]));
            return proceed.get();
        });
        student.main(new String[0]);
        return shown;
    }

    private String input(String cells) {
        return start.rows() + " " + start.columns() + "\n" + cells + turns + "\n" + (torus ? 1 : 0) + "\n";
    }
}
