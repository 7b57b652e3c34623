package checks.texte;

import static java.util.stream.Collectors.toSet;

import checks.pegs.Game;
import checks.pegs.Marks;
import checks.pegs.Pegs;
import grader.api.Mistake;
import grader.api.Trial;
import java.util.Arrays;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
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

    @Mistake(id = "no-repeats", question = "genereCombinaison", checks = "drawsPegsIndependently")
    static boolean neverRepeats(MastermindTexte student, Trial trial) {
        return CombinationChecks.draws(5, 6, student, trial).neverRepeat();
    }

    @Mistake(id = "always-zero", question = "genereCombinaison")
    static boolean drawsZeros(MastermindTexte student, Trial trial) {
        return CombinationChecks.draws(5, 4, student, trial).areAllZero();
    }

    @Mistake(id = "one-past-the-last-value", question = "genereCombinaison")
    static boolean drawsTheBound(MastermindTexte student, Trial trial) {
        return IntStream.of(2, 9)
                .allMatch(colours ->
                        CombinationChecks.draws(5, colours, student, trial).goOnePastTheLastColour());
    }

    @Mistake(id = "one-draw-for-all", question = "genereCombinaison", checks = "drawsPegsIndependently")
    static boolean drawsOneColour(MastermindTexte student, Trial trial) {
        return CombinationChecks.draws(5, 4, student, trial).areOfOneColour();
    }

    @Mistake(id = "five-pegs-only", question = "afficheCombinaison")
    static boolean showsFivePegs(MastermindTexte student, Trial trial) {
        return needsFivePegs(student::afficheCombinaison, trial);
    }

    @Mistake(id = "five-pegs-only", question = "genereCombinaison")
    static boolean drawsFivePegs(MastermindTexte student, Trial trial) {
        return needsFivePegs(pegs -> student.genereCombinaison(pegs, 4), trial);
    }

    @Mistake(id = "five-pegs-only", question = "bienPlaces")
    static boolean comparesFivePegs(MastermindTexte student, Trial trial) {
        return needsFivePegs(pegs -> student.bienPlaces(pegs, pegs), trial);
    }

    @Mistake(id = "five-pegs-only", question = "malPlaces")
    static boolean pairsFivePegs(MastermindTexte student, Trial trial) {
        return needsFivePegs(pegs -> student.malPlaces(pegs, pegs), trial);
    }

    @Mistake(id = "last-peg-skipped", question = "bienPlaces")
    static boolean stopsOnePegShort(MastermindTexte student) {
        return Pair.all(3, 2)
                .allMatch(pair -> student.bienPlaces(pair.guess(), pair.secret())
                        == Marks.of(Pegs.with(pair.guess(), 2, 9), pair.secret())
                                .black());
    }

    /** It is right with four colours, and skips the others or has no room for them. */
    @Mistake(id = "four-colours-only", question = "malPlaces", checks = "pairsAtAnyDifficulty")
    static boolean countsFourColours(MastermindTexte student, Trial trial) {
        return Stream.concat(Pair.FROM_THE_HANDOUT.stream(), Pair.random(5, 4, 40, new Random(0)))
                        .allMatch(pair -> student.malPlaces(pair.guess(), pair.secret())
                                == pair.marks().white())
                && IntStream.range(4, 10).allMatch(colour -> {
                    var answer = new AtomicInteger();
                    trial.thrownBy(() -> answer.set(student.malPlaces(
                            Pegs.with(Pegs.filled(5, 0), 0, colour), Pegs.with(Pegs.filled(5, 1), 1, colour))));
                    return answer.get() == 0;
                });
    }

    @Mistake(
            id = "ten-tries-only",
            question = "jouer",
            checks = {"endsOnAWinOrAfterTheLastTry", "playsASecondGame"})
    static boolean alwaysGivesTenTries(MastermindTexte student, Trial trial) {
        return IntStream.of(4, 12).allMatch(tries -> {
            trial.restart(0);
            Game game = Game.of("33333", "01210 ".repeat(12), 4, 12);
            return GameChecks.match(game, trial)
                            .play(() -> student.jouer(5, 4, tries))
                            .guessesRead()
                    == MastermindTexte.NBESSAIS;
        });
    }

    /** Five pegs suit it, and four make it run off the end. */
    private static boolean needsFivePegs(Consumer<int[]> call, Trial trial) {
        call.accept(Pegs.of("01230"));
        return trial.thrownBy(() -> call.accept(Pegs.of("0123"))).equals(Optional.of("ArrayIndexOutOfBoundsException"));
    }
}
