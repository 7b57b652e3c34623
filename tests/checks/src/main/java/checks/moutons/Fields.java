package checks.moutons;

import static checks.moutons.Moutons.HERBE;
import static checks.moutons.Moutons.MOUTON;
import static checks.moutons.Moutons.VIDE;

import grader.kit.Grids;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/** Fields, and their geometry. */
final class Fields {
    static final List<String> DIRECTIONS = List.of("NORD", "SUD", "EST", "OUEST");
    private static final int[] DOWN = {-1, 1, 0, 0};
    private static final int[] RIGHT = {0, 0, 1, -1};

    private Fields() {}

    /** From rows separated by spaces, with a dot for an empty cell, as in {@code "M. HH"}. */
    static int[][] of(String picture) {
        String[] rows = picture.split(" ");
        return Grids.of(rows.length, rows.length, (i, j) -> rows[i].charAt(j) == '.' ? VIDE : rows[i].charAt(j));
    }

    /** Exactly that many sheep, on ground drawn from {@code ground}. */
    static int[][] random(int size, int sheep, Random random, int... ground) {
        int[][] field = Grids.random(size, size, random, ground);
        for (int placed = 0; placed < sheep; ) {
            int i = random.nextInt(size);
            int j = random.nextInt(size);
            placed += field[i][j] == MOUTON ? 0 : 1;
            field[i][j] = MOUTON;
        }
        return field;
    }

    static int sheep(int[][] field) {
        return Grids.count(field, MOUTON);
    }

    /** Cells are numbered row by row. The result is -1 outside the field. */
    static int beside(int cell, int direction, int size) {
        int i = cell / size + DOWN[direction];
        int j = cell % size + RIGHT[direction];
        return (i | j | size - 1 - i | size - 1 - j) < 0 ? -1 : i * size + j;
    }

    /** The cells beside that one, in the order of the directions. */
    static int[] sides(int cell, int size) {
        return IntStream.range(0, DIRECTIONS.size())
                .map(direction -> beside(cell, direction, size))
                .filter(side -> side >= 0)
                .toArray();
    }

    static int[] cellsOfSheep(int[][] field) {
        return IntStream.range(0, field.length * field.length)
                .filter(cell -> at(field, cell) == MOUTON)
                .toArray();
    }

    static int at(int[][] field, int cell) {
        return field[cell / field.length][cell % field.length];
    }

    static boolean hasGrassBeside(int[][] field, int cell) {
        for (int direction = 0; direction < DIRECTIONS.size(); direction++) {
            int side = beside(cell, direction, field.length);
            if (side >= 0 && at(field, side) == HERBE) {
                return true;
            }
        }
        return false;
    }

    static String draw(int[][] field) {
        return draw(field, -1, -1);
    }

    static String draw(int[][] field, int i, int j) {
        return Grids.draw(
                field,
                cell -> switch (cell) {
                    case MOUTON -> "M";
                    case HERBE -> "H";
                    case VIDE -> ".";
                    default -> String.valueOf(cell);
                },
                i,
                j);
    }
}
