package checks.mastermind;

import static checks.mastermind.Mastermind.TAILLE_CODE;

import checks.pegs.Marks;
import checks.pegs.Miscount;
import checks.pegs.Pegs;
import grader.api.Mistake;
import java.util.function.ToIntFunction;

/** Known mistakes in marking a guess. */
final class DecodeMistakes {
    private DecodeMistakes() {}

    @Mistake(id = "white-whenever-present", question = "decode")
    static boolean whiteWheneverPresent(Mastermind student) {
        return givesWhites(student, Miscount.WHENEVER_PRESENT);
    }

    @Mistake(id = "white-for-all-others", question = "decode")
    static boolean whiteForEveryOtherPeg(Mastermind student) {
        return givesWhites(student, duel -> TAILLE_CODE - duel.marks().black());
    }

    /** A white is given early for the peg that earns a black later, but not once that black is given. */
    @Mistake(id = "white-before-black", question = "decode")
    static boolean whiteTakesALaterBlack(Mastermind student) {
        return marks("1023", "0044", student).white() == 1
                && marks("0123", "0044", student).equals(new Marks(1, 0))
                && marks("1203", "0044", student).equals(new Marks(0, 1));
    }

    @Mistake(id = "black-peg-earns-a-white", question = "decode")
    static boolean exactPegPairsAgain(Mastermind student) {
        return marks("0012", "0344", student).equals(new Marks(1, 1))
                && marks("5512", "5344", student).equals(new Marks(1, 1))
                && marks("0123", "0044", student).equals(new Marks(1, 0))
                && marks("1002", "0344", student).equals(new Marks(0, 1));
    }

    @Mistake(id = "one-white-per-colour", question = "decode")
    static boolean oneWhiteForEachColour(Mastermind student) {
        return givesWhites(student, Miscount.ONCE_FOR_EACH_COLOUR);
    }

    @Mistake(id = "one-peg-pairs-with-many", question = "decode")
    static boolean onePegEarnsSeveralWhites(Mastermind student) {
        return givesWhites(student, Miscount.ONE_PEG_PAIRS_WITH_MANY);
    }

    /** Two whites are found when they take four places, on either side, but not when they share two. */
    @Mistake(id = "one-tick-for-code-and-guess", question = "decode")
    static boolean ticksOffBothRowsAtOnce(Mastermind student) {
        return marks("1234", "2155", student).equals(new Marks(0, 1))
                && marks("1234", "5512", student).equals(new Marks(0, 2))
                && marks("1234", "3455", student).equals(new Marks(0, 2));
    }

    private static boolean givesWhites(Mastermind student, Miscount miscount) {
        return givesWhites(student, duel -> miscount.whites(duel.guess(), duel.secret()));
    }

    private static boolean givesWhites(Mastermind student, ToIntFunction<Duel> whites) {
        return Duel.sample()
                .allMatch(duel -> marks(duel.secret(), duel.guess(), student)
                        .equals(new Marks(duel.marks().black(), whites.applyAsInt(duel))));
    }

    private static Marks marks(String secret, String guess, Mastermind student) {
        return marks(Pegs.of(secret), Pegs.of(guess), student);
    }

    private static Marks marks(int[] secret, int[] guess, Mastermind student) {
        int[][] guesses = Boards.played(0);
        guesses[0] = guess;
        int[][] marks = Boards.marked(0);
        student.decode(guesses, marks, 0, secret);
        return Boards.count(marks[0]);
    }
}
