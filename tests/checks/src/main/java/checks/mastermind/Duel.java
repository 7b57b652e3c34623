package checks.mastermind;

import static checks.mastermind.Mastermind.NB_COULEURS;
import static checks.mastermind.Mastermind.TAILLE_CODE;

import checks.pegs.Marks;
import checks.pegs.Pegs;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Random;

/** A secret and a guess. */
record Duel(int[] secret, int[] guess, Marks marks) {
    private static final List<Duel> CHOSEN = choose(upToRenaming());

    enum Kind {
        NO_REPEATS(8),
        REPEATS_IN_THE_GUESS(5),
        REPEATS_IN_THE_CODE(3);

        private final int ordersOfEachShape;

        Kind(int ordersOfEachShape) {
            this.ordersOfEachShape = ordersOfEachShape;
        }
    }

    /** Duels of every shape, each with its pegs in several orders, and its colours renamed at random. */
    static List<Duel> of(Kind kind, Random random) {
        var names = new int[NB_COULEURS];
        Arrays.setAll(names, colour -> colour);
        var duels = new ArrayList<Duel>();
        for (Duel duel : CHOSEN) {
            if (duel.kind() == kind) {
                Pegs.shuffle(names, random);
                duels.add(new Duel(renamed(duel.secret, names), renamed(duel.guess, names), duel.marks));
            }
        }
        return duels;
    }

    /** The 4,111 duels in which colours first appear in the order 0, 1, 2... They stand for all 1296². */
    static List<Duel> upToRenaming() {
        var duels = new ArrayList<Duel>();
        extend(new int[2 * TAILLE_CODE], 0, 0, duels);
        return duels;
    }

    boolean isMarkedBy(int[] row) {
        return Boards.count(row).equals(marks)
                && Pegs.count(row, Boards.VIDE) == TAILLE_CODE - marks.black() - marks.white();
    }

    /** All that the marks depend on: how often each colour is in the guess, in the secret, and exact. */
    long shape() {
        var colours = new int[NB_COULEURS];
        for (int i = 0; i < TAILLE_CODE; i++) {
            colours[guess[i]] += 1 << 6;
            colours[secret[i]] += (1 << 3) + (guess[i] == secret[i] ? 1 : 0);
        }
        Arrays.sort(colours);
        long shape = 0;
        for (int counts : colours) {
            shape = shape << 9 | counts;
        }
        return shape;
    }

    private Kind kind() {
        return Pegs.repeats(secret)
                ? Kind.REPEATS_IN_THE_CODE
                : Pegs.repeats(guess) ? Kind.REPEATS_IN_THE_GUESS : Kind.NO_REPEATS;
    }

    /** The choice is the same on every seed, so that none decides a verdict. */
    private static List<Duel> choose(List<Duel> all) {
        Collections.shuffle(all, new Random(0));
        var taken = new HashMap<Long, Integer>();
        all.removeIf(duel -> taken.merge(duel.shape(), 1, Integer::sum) > duel.kind().ordersOfEachShape);
        // The fewer the marks, the easier a failure is to follow.
        all.sort((one, other) -> one.marks.black() + one.marks.white() - other.marks.black() - other.marks.white());
        return List.copyOf(all);
    }

    private static void extend(int[] pegs, int placed, int coloursUsed, List<Duel> duels) {
        if (placed == pegs.length) {
            int[] secret = Arrays.copyOf(pegs, TAILLE_CODE);
            int[] guess = Arrays.copyOfRange(pegs, TAILLE_CODE, pegs.length);
            duels.add(new Duel(secret, guess, Marks.of(guess, secret)));
            return;
        }
        for (int colour = 0; colour <= coloursUsed && colour < NB_COULEURS; colour++) {
            pegs[placed] = colour;
            extend(pegs, placed + 1, Math.max(coloursUsed, colour + 1), duels);
        }
    }

    private static int[] renamed(int[] pegs, int[] names) {
        var renamed = new int[TAILLE_CODE];
        for (int i = 0; i < TAILLE_CODE; i++) {
            renamed[i] = names[pegs[i]];
        }
        return renamed;
    }
}
