package checks.texte;

import checks.pegs.Misreading;
import checks.pegs.Pegs;
import grader.api.Mistake;
import grader.api.Trial;
import grader.kit.Probe;
import java.util.Arrays;
import java.util.List;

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

    @Mistake(id = "gives-up-asking", question = QUESTION, checks = FORM)
    static boolean givesUp(MastermindTexte student, Trial trial) {
        return reading(student, trial).givesUp();
    }

    @Mistake(id = "reads-a-line-too-many", question = QUESTION)
    static boolean readsALineTooMany(MastermindTexte student, Trial trial) {
        return reading(student, trial).readsALineTooMany();
    }

    @Mistake(id = "repeated-line-refused", question = QUESTION)
    static boolean refusesARepeat(MastermindTexte student, Trial trial) {
        return reading(student, trial).refusesARepeat(LineChecks.read(5, 4, student));
    }

    /** It reads five pegs of four colours, and passes over a valid line of another game, or cannot store it. */
    @Mistake(id = "usual-settings-only", question = QUESTION)
    static boolean readsTheUsualGameOnly(MastermindTexte student, Trial trial) {
        return reads("23010", 4, student, trial)
                && !(reads("95060", 10, student, trial) && reads("230", 4, student, trial));
    }

    private static boolean reads(String line, int colours, MastermindTexte student, Trial trial) {
        return Probe.isRight(trial, () -> {
            trial.terminal().type(List.of(line, "23010", "23010"));
            return Arrays.equals(
                    LineChecks.read(line.length(), colours, student).get(), Pegs.of(line));
        });
    }

    private static Misreading reading(MastermindTexte student, Trial trial) {
        return new Misreading(trial, "", Pegs.of("23010"), 4, LineChecks.read(5, 4, student));
    }
}
