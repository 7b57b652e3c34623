package checks.moutons;

import static checks.moutons.Moutons.HERBE;
import static checks.moutons.Moutons.MOUTON;
import static checks.moutons.Moutons.VIDE;

import grader.kit.Grids;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/** One allowed reading of a turn, played out move by move. The order, the directions and the winners are drawn. */
record Reading(boolean allAtOnce, Hunger hunger, Winner winner) {
    enum Hunger {
        AT_THE_START,
        AT_THAT_MOMENT,
        AFTER_ALL_MOVES
    }

    enum Winner {
        MAY_STARVE,
        IS_SPARED_ON_THAT_CELL,
        IS_SPARED_ALL_TURN
    }

    private static final class Sheep {
        int cell;
        boolean hungry;
        boolean won;
    }

    static List<Reading> all() {
        return Stream.of(false, true)
                .flatMap(allAtOnce -> Stream.of(Hunger.values())
                        .flatMap(hunger ->
                                Stream.of(Winner.values()).map(winner -> new Reading(allAtOnce, hunger, winner))))
                .toList();
    }

    int[][] play(int[][] before, Random random) {
        int size = before.length;
        int[][] ground = Grids.of(size, size, (i, j) -> before[i][j] == HERBE ? HERBE : VIDE);
        List<Sheep> flock = flock(before, random);
        var standing = new HashMap<Integer, Sheep>();
        flock.stream().filter(sheep -> !allAtOnce).forEach(sheep -> standing.put(sheep.cell, sheep));
        for (Sheep sheep : flock) {
            if (allAtOnce || standing.remove(sheep.cell, sheep)) {
                move(sheep, ground, random);
                Sheep left = standing.merge(sheep.cell, sheep, (one, other) -> fight(one, other, random));
                if (!allAtOnce && hunger != Hunger.AFTER_ALL_MOVES && starves(left, before, ground)) {
                    standing.remove(left.cell);
                }
            }
        }
        standing.values()
                .removeIf(sheep -> (allAtOnce || hunger == Hunger.AFTER_ALL_MOVES) && starves(sheep, before, ground));
        return Grids.of(size, size, (i, j) -> standing.containsKey(i * size + j) ? MOUTON : ground[i][j]);
    }

    private static List<Sheep> flock(int[][] field, Random random) {
        var flock = new ArrayList<Sheep>();
        for (int cell = 0; cell < field.length * field.length; cell++) {
            if (Fields.at(field, cell) == MOUTON) {
                var sheep = new Sheep();
                sheep.cell = cell;
                flock.add(random.nextInt(flock.size() + 1), sheep);
            }
        }
        return flock;
    }

    private void move(Sheep sheep, int[][] ground, Random random) {
        int target = -1;
        while (target < 0) {
            target = Fields.beside(sheep.cell, random.nextInt(4), ground.length);
        }
        sheep.cell = target;
        sheep.hungry = Fields.at(ground, target) != HERBE && !(sheep.won && winner == Winner.IS_SPARED_ALL_TURN);
        ground[target / ground.length][target % ground.length] = VIDE;
    }

    private Sheep fight(Sheep one, Sheep other, Random random) {
        Sheep left = random.nextBoolean() ? one : other;
        left.won = true;
        left.hungry = winner == Winner.MAY_STARVE;
        return left;
    }

    private boolean starves(Sheep sheep, int[][] before, int[][] ground) {
        return sheep.hungry && !Fields.hasGrassBeside(hunger == Hunger.AT_THE_START ? before : ground, sheep.cell);
    }
}
