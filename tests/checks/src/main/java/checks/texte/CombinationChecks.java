package checks.texte;

import checks.pegs.Draws;
import checks.pegs.Pegs;
import grader.api.Check;
import grader.api.Trial;
import grader.text.Ansi;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

/** Showing and drawing combinations, at every difficulty. */
class CombinationChecks {
    @Check(question = "afficheCombinaison", points = 1)
    @Test
    void showsTheDigitsInOrder(MastermindTexte student, Trial trial) {
        for (String digits : List.of("31221", "12", "02113", "00", "98765432", "1020", "9990999", "012", "12")) {
            student.afficheCombinaison(Pegs.of(digits));
            if (!digitsByLine(trial).contains(digits)) {
                throw trial.wrong("shown.wrong")
                        .comparing(digits, trial.terminal().printed())
                        .hint(whyUnseen(digits, digitsByLine(trial)));
            }
        }
    }

    @Check(question = "genereCombinaison", points = 1)
    @Test
    void drawsEveryColourEvenly(Random random, MastermindTexte student, Trial trial) {
        draws(5, 4, student, trial).areEvenWhateverTheArrayHeld(random);
        for (int length = 2; length <= 7; length++) {
            draws(length, 2, student, trial).bringEveryColourToEachPlace();
            draws(length, 12 - length, student, trial).bringEveryColourToEachPlace();
        }
        draws(8, 2, student, trial).areEvenAtEachPlace();
        IntStream.of(3, 5, 6, 7, 8, 9, 10)
                .forEach(colours -> draws(8, colours, student, trial).areEvenOverall());
    }

    @Check(question = "genereCombinaison", points = 0.5)
    @Test
    void drawsPegsIndependently(MastermindTexte student, Trial trial) {
        draws(5, 4, student, trial).vary();
        draws(3, 4, student, trial).independence().holds();
        draws(8, 2, student, trial).independence().holds();
        draws(5, 4, student, trial).independence().tiesNoTwoCells();
        draws(8, 10, student, trial).independence().tiesNoTwoCells();
    }

    @Check(question = "genereCombinaison", points = 0.5)
    @Test
    void drawsOtherCombinationsEachRun(MastermindTexte student, Trial trial) {
        draws(5, 4, student, trial).differBetweenRuns();
    }

    static List<String> digitsByLine(Trial trial) {
        return Ansi.remove(trial.terminal().printed())
                .lines()
                .map(line -> Pegs.join(
                        line.codePoints()
                                .map(shown -> Character.digit(shown, 10))
                                .filter(digit -> digit >= 0)
                                .toArray(),
                        ""))
                .toList();
    }

    private static @Nullable String whyUnseen(String digits, List<String> lines) {
        if (String.join("", lines).equals(digits)) {
            return "digits-on-several-lines";
        }
        if (lines.contains(new StringBuilder(digits).reverse().toString())) {
            return "digits-backwards";
        }
        for (String line : lines) {
            if (line.length() > 1 && digits.startsWith(line)) {
                return "end-of-the-row-missed";
            }
            if (line.matches(".*" + String.join(".*", digits.split("")) + ".*")) {
                return "other-digits-on-the-line";
            }
        }
        return null;
    }

    static Draws draws(int length, int colours, MastermindTexte student, Trial trial) {
        return new Draws(trial, length, colours, pegs -> student.genereCombinaison(pegs, colours));
    }
}
