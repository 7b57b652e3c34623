package checks.texte;

import static java.util.stream.Collectors.toSet;

import checks.pegs.Marks;
import checks.pegs.Miscount;
import checks.pegs.Misreading;
import checks.pegs.Pegs;
import grader.api.Mistake;
import grader.api.Trial;
import java.util.Arrays;
import java.util.Random;
import java.util.Set;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Known mistakes, each recognised by answers that it alone gives. */
final class Mistakes {
    private Mistakes() {}

    @Mistake(id = "leading-zeros-dropped", question = "afficheCombinaison")
    static boolean printsOneNumber(MastermindTexte student, Trial trial) {
        student.afficheCombinaison(Pegs.of("00102"));
        return CombinationChecks.digitsByLine(trial).contains("102");
    }

    @Mistake(id = "array-address", question = "afficheCombinaison")
    static boolean printsTheArray(MastermindTexte student, Trial trial) {
        student.afficheCombinaison(Pegs.of("12"));
        return trial.terminal().printed().contains("[I@");
    }

    @Mistake(id = "constant-for-parameter", question = "genereCombinaison")
    static boolean alwaysDrawsFourColours(MastermindTexte student) {
        return IntStream.of(2, 9)
                .allMatch(colours -> Stream.generate(() -> new int[5])
                        .limit(30)
                        .flatMapToInt(pegs -> {
                            student.genereCombinaison(pegs, colours);
                            return Arrays.stream(pegs);
                        })
                        .boxed()
                        .collect(toSet())
                        .equals(Set.of(0, 1, 2, 3)));
    }

    @Mistake(id = "no-repeats", question = "genereCombinaison")
    static boolean neverRepeats(MastermindTexte student, Trial trial) {
        return CombinationChecks.draws(5, 6, student, trial).neverRepeat();
    }

    @Mistake(id = "always-zero", question = "genereCombinaison")
    static boolean drawsZeros(MastermindTexte student, Trial trial) {
        return CombinationChecks.draws(5, 4, student, trial).areAllZero();
    }

    @Mistake(id = "range-not-checked", question = "getCombinaison")
    static boolean takesAnyDigit(MastermindTexte student, Trial trial) {
        return reading(student, trial).takesAnyDigit();
    }

    @Mistake(id = "range-off-by-one", question = "getCombinaison")
    static boolean takesTheBound(MastermindTexte student, Trial trial) {
        return reading(student, trial).takesTheBound();
    }

    @Mistake(id = "range-too-narrow", question = "getCombinaison")
    static boolean refusesAnEndOfTheRange(MastermindTexte student, Trial trial) {
        return reading(student, trial).refusesAnEndOfTheRange();
    }

    @Mistake(id = "long-line-accepted", question = "getCombinaison")
    static boolean takesALongLine(MastermindTexte student, Trial trial) {
        return reading(student, trial).takesALongLine();
    }

    @Mistake(id = "refuses-only-once", question = "getCombinaison")
    static boolean refusesOnlyOnce(MastermindTexte student, Trial trial) {
        return reading(student, trial).refusesOnlyOnce();
    }

    @Mistake(id = "character-code", question = "getCombinaison")
    static boolean storesCharacterCodes(MastermindTexte student, Trial trial) {
        return reading(student, trial).storesCharacterCodes();
    }

    @Mistake(id = "letters-crash", question = "getCombinaison")
    static boolean crashesOnALetter(MastermindTexte student, Trial trial) {
        return reading(student, trial).crashesOnALetter();
    }

    @Mistake(id = "last-peg-skipped", question = "bienPlaces")
    static boolean stopsOnePegShort(MastermindTexte student) {
        return Pair.all(3, 2)
                .allMatch(pair -> student.bienPlaces(pair.guess(), pair.secret())
                        == Marks.of(Pegs.with(pair.guess(), 2, 9), pair.secret())
                                .black());
    }

    @Mistake(id = "exact-pegs-counted-again", question = "malPlaces")
    static boolean countsAllCommonPegs(MastermindTexte student) {
        return counts(student, pair -> pair.marks().black() + pair.marks().white());
    }

    @Mistake(id = "white-whenever-present", question = "malPlaces")
    static boolean countsWheneverPresent(MastermindTexte student) {
        return counts(student, pair -> Miscount.WHENEVER_PRESENT.whites(pair.guess(), pair.secret()));
    }

    @Mistake(id = "one-white-per-colour", question = "malPlaces")
    static boolean countsEachColourOnce(MastermindTexte student) {
        return counts(student, pair -> Miscount.ONCE_FOR_EACH_COLOUR.whites(pair.guess(), pair.secret()));
    }

    @Mistake(id = "one-peg-pairs-with-many", question = "malPlaces")
    static boolean pairsOnePegWithMany(MastermindTexte student) {
        return counts(student, pair -> Miscount.ONE_PEG_PAIRS_WITH_MANY.whites(pair.guess(), pair.secret()));
    }

    @Mistake(id = "four-colours-only", question = "malPlaces")
    static boolean countsFourColours(MastermindTexte student) {
        return counts(student, pair -> pair.marks().white())
                && IntStream.range(4, 10)
                        .allMatch(colour -> student.malPlaces(
                                        Pegs.with(Pegs.filled(8, 0), 0, colour),
                                        Pegs.with(Pegs.filled(8, 1), 1, colour))
                                == 0);
    }

    private static Misreading reading(MastermindTexte student, Trial trial) {
        return new Misreading(trial, "", Pegs.of("23010"), 4, CombinationChecks.read(5, 4, student));
    }

    private static boolean counts(MastermindTexte student, ToIntFunction<Pair> model) {
        return Stream.concat(Pair.FROM_THE_HANDOUT.stream(), Pair.random(5, 4, 40, new Random(0)))
                .allMatch(pair -> student.malPlaces(pair.guess(), pair.secret()) == model.applyAsInt(pair));
    }
}
