package checks.texte;

import checks.pegs.Misreading;
import checks.pegs.Pegs;
import grader.api.Mistake;
import grader.api.Trial;

/** Known mistakes in reading a guess, in the order in which the checks meet them. */
final class LineMistakes {
    private static final String QUESTION = "getCombinaison";
    private static final String RANGE = "refusesADigitThatIsTooLarge";
    private static final String FORM = "refusesAnyOtherLine";

    private LineMistakes() {}

    @Mistake(id = "argument-untouched", question = QUESTION)
    static boolean leavesTheArrayAlone(MastermindTexte student, Trial trial) {
        return reading(student, trial).leavesTheArrayAlone(1);
    }

    @Mistake(id = "character-code", question = QUESTION)
    static boolean storesCharacterCodes(MastermindTexte student, Trial trial) {
        return reading(student, trial).storesCharacterCodes();
    }

    @Mistake(id = "range-too-narrow", question = QUESTION)
    static boolean refusesAnEndOfTheRange(MastermindTexte student, Trial trial) {
        return reading(student, trial).refusesAnEndOfTheRange();
    }

    @Mistake(
            id = "refused-line-kept",
            question = QUESTION,
            checks = {RANGE, FORM})
    static boolean keepsTheRefusedLine(MastermindTexte student, Trial trial) {
        return reading(student, trial).keepsTheRefusedLine();
    }

    @Mistake(id = "range-not-checked", question = QUESTION, checks = RANGE)
    static boolean takesAnyDigit(MastermindTexte student, Trial trial) {
        return reading(student, trial).takesAnyDigit();
    }

    @Mistake(id = "range-off-by-one", question = QUESTION, checks = RANGE)
    static boolean takesTheBound(MastermindTexte student, Trial trial) {
        return reading(student, trial).takesTheBound();
    }

    @Mistake(id = "length-not-checked", question = QUESTION, checks = FORM)
    static boolean ignoresTheLength(MastermindTexte student, Trial trial) {
        return reading(student, trial).ignoresTheLength();
    }

    @Mistake(id = "long-line-accepted", question = QUESTION, checks = FORM)
    static boolean takesALongLine(MastermindTexte student, Trial trial) {
        return reading(student, trial).takesALongLine();
    }

    @Mistake(id = "letters-crash", question = QUESTION, checks = FORM)
    static boolean crashesOnALetter(MastermindTexte student, Trial trial) {
        return reading(student, trial).crashesOnALetter();
    }

    @Mistake(id = "refuses-only-once", question = QUESTION, checks = FORM)
    static boolean refusesOnlyOnce(MastermindTexte student, Trial trial) {
        return reading(student, trial).refusesOnlyOnce();
    }

    private static Misreading reading(MastermindTexte student, Trial trial) {
        return new Misreading(trial, "", Pegs.of("23010"), 4, LineChecks.read(5, 4, student));
    }
}
