package checks.texte;

import static java.util.stream.Collectors.toSet;

import checks.pegs.Marks;
import checks.pegs.Pegs;
import checks.pegs.Typing;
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

    @Mistake(id = "range-not-checked", question = "getCombinaison")
    static boolean acceptsAnyDigit(MastermindTexte student, Trial trial) {
        return Stream.of("41231", "19231", "12319").allMatch(line -> accepts(line, student, trial))
                && Arrays.equals(CombinationChecks.read(5, 4, student).get(), Pegs.of("01230"));
    }

    @Mistake(id = "range-off-by-one", question = "getCombinaison")
    static boolean acceptsTheBound(MastermindTexte student, Trial trial) {
        return accepts("44444", student, trial) && !accepts("55555", student, trial);
    }

    @Mistake(id = "long-line-accepted", question = "getCombinaison")
    static boolean acceptsALongLine(MastermindTexte student, Trial trial) {
        return accepts("123123", student, trial) && !accepts("1231", student, trial);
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
        return counts(student, pair -> Marks.whitesWheneverPresent(pair.guess(), pair.secret()));
    }

    private static boolean accepts(String line, MastermindTexte student, Trial trial) {
        return new Typing(trial, "").accepts(line, Pegs.of("01230"), CombinationChecks.read(5, 4, student)::get);
    }

    private static boolean counts(MastermindTexte student, ToIntFunction<Pair> model) {
        return Stream.concat(Pair.FROM_THE_HANDOUT.stream(), Pair.random(5, 4, 40, new Random(0)))
                .allMatch(pair -> student.malPlaces(pair.guess(), pair.secret()) == model.applyAsInt(pair));
    }
}
