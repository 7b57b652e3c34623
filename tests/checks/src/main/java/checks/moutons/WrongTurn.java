package checks.moutons;

import static checks.moutons.Moutons.HERBE;
import static checks.moutons.Moutons.MOUTON;
import static checks.moutons.Moutons.VIDE;

import grader.kit.Grids;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A turn that no reading of the rules allows. */
record WrongTurn(int[][] before, int[][] after) {
    /** The hint for what is plain to see in it, if anything is. */
    @Nullable
    String hint() {
        if (cells().anyMatch(cell -> Fields.at(after, cell) == HERBE && Fields.at(before, cell) != HERBE)) {
            return "grass-grows";
        }
        if (Fields.sheep(after) > Fields.sheep(before)) {
            return "sheep-appears";
        }
        if (Arrays.stream(Fields.cellsOfSheep(before)).anyMatch(this::staysAloneAndIdle)) {
            return "sheep-not-moved";
        }
        if (Fields.sheep(before) != 1 || Grids.count(after, HERBE) < Grids.count(before, HERBE)) {
            return null;
        }
        int[] ways = Fields.sides(Fields.cellsOfSheep(before)[0], before.length);
        if (Arrays.stream(ways).anyMatch(cell -> Fields.at(after, cell) == MOUTON)) {
            return "spared-at-times";
        }
        return Fields.sheep(after) == 0 && Arrays.stream(ways).anyMatch(cell -> Fields.at(before, cell) == VIDE)
                ? "starves-at-times"
                : null;
    }

    /** No other sheep can reach its sides, and nothing has changed there. */
    private boolean staysAloneAndIdle(int sheep) {
        int size = before.length;
        return Fields.at(after, sheep) == MOUTON
                && Arrays.stream(Fields.sides(sheep, size))
                        .allMatch(side -> Fields.at(before, side) != MOUTON
                                && Arrays.stream(Fields.sides(side, size))
                                        .allMatch(near -> near == sheep || Fields.at(before, near) != MOUTON)
                                && Fields.at(after, side) == Fields.at(before, side));
    }

    private IntStream cells() {
        return IntStream.range(0, before.length * before.length);
    }
}
