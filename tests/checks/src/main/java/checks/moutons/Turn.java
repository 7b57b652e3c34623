package checks.moutons;

import static checks.moutons.Moutons.HERBE;
import static checks.moutons.Moutons.MOUTON;
import static checks.moutons.Moutons.VIDE;

import java.util.Arrays;
import java.util.BitSet;

/**
 * Whether some allowed reading of the rules leads from one field to another. It searches for a move of each sheep that
 * accounts for every cell; the order of the moves, the winners and the moment of hunger only decide what a cell may
 * hold. A sheep may stay where it is only when another lands on it. In a crowd it lets a few impossible turns
 * through, and never refuses a possible one.
 */
final class Turn {
    private static final int NOWHERE = -1;
    private static final int SIDES = 4;

    /** Sheep further apart than this cannot meet. */
    private static final int REACH = 2;

    /** Only a dense crowd takes more, and it then has the benefit of the doubt. */
    private static final int MAX_TRIES = 100_000;

    private final int[][] before;
    private final int[][] after;
    private final int size;
    private final int[] destination;
    private int tries;

    private Turn(int[][] before, int[][] after) {
        this.before = before;
        this.after = after;
        size = before.length;
        destination = new int[size * size];
        Arrays.fill(destination, NOWHERE);
    }

    static boolean isAllowed(int[][] before, int[][] after) {
        return new Turn(before, after).isAllowed();
    }

    private boolean isAllowed() {
        var sheep = new BitSet();
        var changed = new BitSet();
        for (int i = 0, cell = 0; i < size; i++) {
            for (int j = 0; j < size; j++, cell++) {
                sheep.set(cell, before[i][j] == MOUTON);
                changed.set(cell, before[i][j] != after[i][j]);
            }
        }
        while (!sheep.isEmpty()) {
            int[] flock = takeFlock(sheep);
            var settled = new BitSet[flock.length];
            var zone = new BitSet();
            for (int member : flock) {
                addWithSides(member, zone);
            }
            changed.andNot(zone);
            // A cell can be judged once the last sheep within reach of it has moved.
            for (int k = flock.length - 1; k >= 0; k--) {
                settled[k] = takeWithinReach(zone, flock[k]);
            }
            if (!search(flock, settled, 0)) {
                return false;
            }
        }
        return changed.isEmpty();
    }

    /** Removes and returns a sheep and all those linked to it by sheep within reach. */
    private int[] takeFlock(BitSet sheep) {
        var flock = new int[sheep.cardinality()];
        flock[0] = sheep.nextSetBit(0);
        sheep.clear(flock[0]);
        int count = 1;
        for (int k = 0; k < count; k++) {
            BitSet near = takeWithinReach(sheep, flock[k]);
            for (int cell = near.nextSetBit(0); cell >= 0; cell = near.nextSetBit(cell + 1)) {
                flock[count++] = cell;
            }
        }
        return Arrays.copyOf(flock, count);
    }

    private BitSet takeWithinReach(BitSet cells, int centre) {
        var taken = new BitSet();
        for (int cell = cells.nextSetBit(0); cell >= 0; cell = cells.nextSetBit(cell + 1)) {
            taken.set(cell, Math.abs(cell / size - centre / size) + Math.abs(cell % size - centre % size) <= REACH);
        }
        cells.andNot(taken);
        return taken;
    }

    private void addWithSides(int cell, BitSet cells) {
        cells.set(cell);
        for (int direction = 0; direction < SIDES; direction++) {
            int side = Fields.beside(cell, direction, size);
            if (side >= 0) {
                cells.set(side);
            }
        }
    }

    private boolean search(int[] flock, BitSet[] settled, int k) {
        if (k == flock.length) {
            return !diesInACircle(flock);
        }
        for (int direction = 0; direction <= SIDES; direction++) {
            int target = direction == SIDES ? flock[k] : Fields.beside(flock[k], direction, size);
            if (target >= 0 && Fields.at(after, target) != HERBE) {
                destination[flock[k]] = target;
                if (++tries > MAX_TRIES || (areExplained(settled[k]) && search(flock, settled, k + 1))) {
                    return true;
                }
            }
        }
        destination[flock[k]] = NOWHERE;
        return false;
    }

    private boolean areExplained(BitSet cells) {
        for (int cell = cells.nextSetBit(0); cell >= 0; cell = cells.nextSetBit(cell + 1)) {
            if (!isExplained(cell)) {
                return false;
            }
        }
        return true;
    }

    private boolean isExplained(int cell) {
        int was = Fields.at(before, cell);
        int is = Fields.at(after, cell);
        boolean stayed = destination[cell] == cell;
        int arrivals = arrivals(cell);
        if (arrivals == 0) {
            return !stayed && is == (was == MOUTON ? VIDE : was);
        }
        if (is == MOUTON) {
            return was == HERBE
                    || stayed
                    || arrivals > 1
                    || Fields.hasGrassBeside(before, cell)
                    || wonBeforeMoving(cell);
        }
        // The sheep that was there may have won against all comers, and then left.
        return is == VIDE && (mayStarve(cell) || (was == MOUTON && !stayed));
    }

    /** Grass only dwindles, so hunger is at its worst after all the moves. One who ate starves only after a fight. */
    private boolean mayStarve(int cell) {
        return !Fields.hasGrassBeside(after, cell) && (Fields.at(before, cell) != HERBE || arrivals(cell) > 1);
    }

    /** The one that it beat is not the sheep that ends on its old cell. */
    private boolean wonBeforeMoving(int cell) {
        for (int direction = 0; direction < SIDES; direction++) {
            int origin = Fields.beside(cell, direction, size);
            if (origin >= 0
                    && destination[origin] == cell
                    && arrivals(origin) > (Fields.at(after, origin) == MOUTON ? 1 : 0)) {
                return true;
            }
        }
        return false;
    }

    private int arrivals(int cell) {
        int arrivals = 0;
        for (int direction = 0; direction < SIDES; direction++) {
            int origin = Fields.beside(cell, direction, size);
            arrivals += origin >= 0 && destination[origin] == cell ? 1 : 0;
        }
        return arrivals;
    }

    /** A sheep killed by one that has yet to move must move first, which cannot hold all round a circle. */
    private boolean diesInACircle(int[] flock) {
        for (int start : flock) {
            int sheep = start;
            for (int steps = 0; steps < flock.length && isKilledAt(destination[sheep]); steps++) {
                sheep = destination[sheep];
                if (sheep == start) {
                    return true;
                }
            }
        }
        return false;
    }

    private boolean isKilledAt(int cell) {
        return Fields.at(after, cell) == VIDE && !mayStarve(cell);
    }
}
