package checks.mastermind;

import checks.pegs.Misreading;
import checks.pegs.Pegs;
import grader.api.Mistake;
import grader.api.Trial;

/** Known mistakes in reading a guess, in the order in which the checks meet them. */
final class GuessMistakes {
    private static final String QUESTION = "saisieUtilisateur";
    private static final String RANGE = "refusesNumbersOutOfRange";
    private static final String FORM = "refusesAnyOtherLineWhole";

    private GuessMistakes() {}

    @Mistake(id = "argument-untouched", question = QUESTION)
    static boolean leavesTheArrayAlone(Mastermind student, Trial trial) {
        return reading(student, trial).leavesTheArrayAlone(Mastermind.CASE_VIDE);
    }

    @Mistake(id = "character-code", question = QUESTION)
    static boolean storesCharacterCodes(Mastermind student, Trial trial) {
        return reading(student, trial).storesCharacterCodes();
    }

    @Mistake(id = "range-too-narrow", question = QUESTION)
    static boolean refusesAnEndOfTheRange(Mastermind student, Trial trial) {
        return reading(student, trial).refusesAnEndOfTheRange();
    }

    @Mistake(
            id = "refused-line-kept",
            question = QUESTION,
            checks = {RANGE, FORM})
    static boolean keepsTheRefusedLine(Mastermind student, Trial trial) {
        return reading(student, trial).keepsTheRefusedLine();
    }

    @Mistake(id = "range-not-checked", question = QUESTION, checks = RANGE)
    static boolean takesAnyDigit(Mastermind student, Trial trial) {
        return reading(student, trial).takesAnyDigit();
    }

    @Mistake(id = "range-off-by-one", question = QUESTION, checks = RANGE)
    static boolean takesTheBound(Mastermind student, Trial trial) {
        return reading(student, trial).takesTheBound();
    }

    @Mistake(id = "negative-accepted", question = QUESTION, checks = RANGE)
    static boolean takesANegativeNumber(Mastermind student, Trial trial) {
        return reading(student, trial).takesANegativeNumber();
    }

    @Mistake(id = "joins-lines", question = QUESTION, checks = FORM)
    static boolean completesAShortLine(Mastermind student, Trial trial) {
        return reading(student, trial).completesAShortLine();
    }

    @Mistake(id = "length-not-checked", question = QUESTION, checks = FORM)
    static boolean ignoresTheLength(Mastermind student, Trial trial) {
        return reading(student, trial).ignoresTheLength();
    }

    @Mistake(id = "long-line-accepted", question = QUESTION, checks = FORM)
    static boolean takesALongLine(Mastermind student, Trial trial) {
        return reading(student, trial).takesALongLine();
    }

    @Mistake(id = "letters-crash", question = QUESTION, checks = FORM)
    static boolean crashesOnALetter(Mastermind student, Trial trial) {
        return reading(student, trial).crashesOnALetter();
    }

    @Mistake(id = "refuses-only-once", question = QUESTION, checks = FORM)
    static boolean refusesOnlyOnce(Mastermind student, Trial trial) {
        return reading(student, trial).refusesOnlyOnce();
    }

    @Mistake(id = "gives-up-asking", question = QUESTION, checks = FORM)
    static boolean givesUp(Mastermind student, Trial trial) {
        return reading(student, trial).givesUp();
    }

    @Mistake(id = "reads-a-line-too-many", question = QUESTION)
    static boolean readsALineTooMany(Mastermind student, Trial trial) {
        return reading(student, trial).readsALineTooMany();
    }

    @Mistake(id = "repeated-line-refused", question = QUESTION)
    static boolean refusesARepeat(Mastermind student, Trial trial) {
        int[][] board = Boards.guesses("2301");
        return reading(student, trial).refusesARepeat(() -> {
            student.saisieUtilisateur(board, 1);
            return board[1];
        });
    }

    private static Misreading reading(Mastermind student, Trial trial) {
        return new Misreading(trial, " ", Pegs.of("2301"), Mastermind.NB_COULEURS, GuessChecks.read(0, student));
    }
}
