package checks.mastermind;

import static checks.mastermind.Mastermind.NB_COULEURS;
import static checks.mastermind.Mastermind.TAILLE_CODE;

import checks.pegs.Marks;
import checks.pegs.Pegs;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A secret and a guess. */
record Duel(int[] secret, int[] guess, Marks marks) {
    private static final List<Duel> UP_TO_RENAMING = enumerate();

    enum Kind {
        NO_REPEATS,
        REPEATS_IN_THE_GUESS,
        REPEATS_IN_THE_CODE
    }

    /** The three kinds make up the 4,111 duels that stand for all 1296². Each has its colours renamed at random. */
    static List<Duel> all(Kind kind, Random random) {
        return UP_TO_RENAMING.stream()
                .filter(duel -> duel.kind() == kind)
                .map(duel -> duel.renamed(random))
                .toList();
    }

    /** A few of every kind. */
    static Stream<Duel> sample() {
        return IntStream.iterate(0, i -> i < UP_TO_RENAMING.size(), i -> i + 29).mapToObj(UP_TO_RENAMING::get);
    }

    boolean isMarkedBy(int[] row) {
        return Boards.count(row).equals(marks)
                && Pegs.count(row, Boards.VIDE) == TAILLE_CODE - marks.black() - marks.white();
    }

    private Kind kind() {
        return Pegs.repeats(secret)
                ? Kind.REPEATS_IN_THE_CODE
                : Pegs.repeats(guess) ? Kind.REPEATS_IN_THE_GUESS : Kind.NO_REPEATS;
    }

    /** A duel in which colours first appear in the order 0, 1, 2... stands for all its renamings. */
    private static List<Duel> enumerate() {
        var duels = new ArrayList<Duel>();
        extend(new int[2 * TAILLE_CODE], 0, 0, duels);
        return duels;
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

    private Duel renamed(Random random) {
        var names = new ArrayList<>(IntStream.range(0, NB_COULEURS).boxed().toList());
        Collections.shuffle(names, random);
        var newSecret = new int[TAILLE_CODE];
        var newGuess = new int[TAILLE_CODE];
        for (int i = 0; i < TAILLE_CODE; i++) {
            newSecret[i] = names.get(secret[i]);
            newGuess[i] = names.get(guess[i]);
        }
        return new Duel(newSecret, newGuess, marks);
    }
}
