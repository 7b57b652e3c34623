package checks.mastermind;

import static checks.mastermind.Mastermind.NB_COULEURS;
import static checks.mastermind.Mastermind.NB_COUPS;
import static checks.mastermind.Mastermind.TAILLE_CODE;

import checks.pegs.Game;
import checks.pegs.Marks;
import checks.pegs.Miscount;
import checks.pegs.Pegs;
import grader.api.Mistake;
import grader.api.Trial;
import grader.kit.Grids;
import grader.kit.Probe;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Where a method goes wrong, whatever its code. These are tried after the known mistakes, which say more. */
final class WeakSpots {
    private WeakSpots() {}

    @Mistake(id = "draw-depends-on-the-array", question = "encode", checks = "drawsEveryColourEvenly")
    static boolean looksAtTheOldCode(Mastermind student, Trial trial) {
        return BoardChecks.draws(student, trial).dependOnTheArray();
    }

    @Mistake(id = "zero-taken-for-empty", question = "initialiserPlateau")
    static boolean fillsWithZeros(Mastermind student) {
        int[][] board = Boards.played(NB_COUPS);
        student.initialiserPlateau(board);
        return Grids.count(board, 0) == NB_COUPS * TAILLE_CODE;
    }

    @Mistake(id = "zero-taken-for-empty", question = "afficherPlateau")
    static boolean hidesAYellowRow(Mastermind student, Trial trial) {
        return lookAlike("1111", "1111 0000", student, trial) && !lookAlike("1111", "1111 2222", student, trial);
    }

    @Mistake(id = "repeated-guess-hidden", question = "afficherPlateau")
    static boolean hidesARepeatedGuess(Mastermind student, Trial trial) {
        return (lookAlike("1234 4545", "1234 4545 1234", student, trial)
                        || lookAlike("1234 4545", "1234 4545 4545", student, trial))
                && !lookAlike("1234 4545", "1234 4545 2121", student, trial);
    }

    /** Changing the row that is asked for does nothing, and changing another does. */
    @Mistake(id = "another-row-read", question = "afficherCodePlacements")
    static boolean showsAnotherRow(Mastermind student, Trial trial) {
        String text = shownMarks("1000 1000 1000 1000", 2, student, trial);
        return text.equals(shownMarks("1000 1000 2210 1000", 2, student, trial))
                && !text.equals(shownMarks("2210 2210 1000 2210", 2, student, trial));
    }

    @Mistake(id = "one-kind-of-mark-hidden", question = "afficherCodePlacements")
    static boolean hidesBlacksOrWhites(Mastermind student, Trial trial) {
        return Stream.of("0000", "1111", "2222")
                        .map(marks -> shownMarks(marks, 0, student, trial))
                        .distinct()
                        .count()
                == 2;
    }

    @Mistake(id = "one-place-skipped", question = "estPresente")
    static boolean skipsAPeg(Mastermind student, Trial trial) {
        return !student.estPresente(1, Pegs.of("2345"))
                && IntStream.range(0, TAILLE_CODE)
                                .filter(place -> Probe.isRight(
                                        trial, () -> student.estPresente(1, Pegs.with(Pegs.of("2345"), place, 1))))
                                .count()
                        == TAILLE_CODE - 1;
    }

    @Mistake(id = "one-place-skipped", question = "aGagne")
    static boolean skipsASlot(Mastermind student) {
        return IntStream.range(0, TAILLE_CODE)
                        .filter(slot ->
                                student.aGagne(Boards.markedUpTo(0, Pegs.with(Pegs.of("2222"), slot, Boards.VIDE)), 0))
                        .count()
                == 1;
    }

    @Mistake(id = "another-row-read", question = "aGagne")
    static boolean winsOnAnotherRow(Mastermind student) {
        return !student.aGagne(Boards.marks("2100", "2100", "2100"), 1)
                && (student.aGagne(Boards.marks("2222", "2100", "2100"), 1)
                        || student.aGagne(Boards.marks("2100", "2100", "2222"), 1));
    }

    @Mistake(id = "one-colour-missed", question = "decode")
    static boolean givesNoWhiteToAColour(Mastermind student, Trial trial) {
        return Miscount.missesAColour(
                TAILLE_CODE,
                NB_COULEURS,
                (guess, secret) -> Boards.count(ScoringChecks.mark(guess, secret, 0, student, trial))
                        .white(),
                trial);
    }

    @Mistake(id = "first-row-only", question = "decode")
    static boolean marksSomeRowsOnly(Mastermind student, Trial trial) {
        IntPredicate marksRow = row -> Probe.isRight(
                trial,
                () -> Boards.count(ScoringChecks.mark(Pegs.of("5310"), Pegs.of("5134"), row, student, trial))
                        .equals(new Marks(1, 2)));
        return marksRow.test(0) && !IntStream.of(1, NB_COUPS - 1).allMatch(marksRow);
    }

    @Mistake(id = "repeated-guess-is-free", question = "main", checks = "allowsTwelveTries")
    static boolean chargesNoTryForARepeat(Mastermind student, Trial trial) {
        return Game.lostWithoutAndWithARepeat(TAILLE_CODE, NB_COULEURS, NB_COUPS).stream()
                .map(game -> {
                    trial.restart(0);
                    return PlayChecks.play(game, List.of(), student, trial).guessesRead();
                })
                .toList()
                .equals(List.of(NB_COUPS, NB_COUPS + 1));
    }

    @Mistake(id = "marks-shown-out-of-step", question = "main", checks = "showsTheMarksOfEachGuess")
    static boolean showsOtherMarksThanTheLast(Mastermind student, Trial trial) {
        var marked = new ArrayList<>();
        var shownInTime = new HashSet<>();
        trial.watch(Mastermind.class, "decode", (arguments, proceed) -> {
            marked.add(arguments[2]);
            return proceed.get();
        });
        var displays = new AtomicInteger();
        trial.watch(Mastermind.class, "afficherCodePlacements", (arguments, proceed) -> {
            displays.incrementAndGet();
            if (marked.size() == trial.terminal().linesRead() && marked.indexOf(arguments[1]) == marked.size() - 1) {
                shownInTime.add(marked.size());
            }
            return proceed.get();
        });
        PlayChecks.play(
                Game.lostWithoutAndWithARepeat(TAILLE_CODE, NB_COULEURS, NB_COUPS)
                        .getFirst(),
                List.of(),
                student,
                trial);
        return marked.size() == NB_COUPS
                && trial.terminal().linesRead() == NB_COUPS
                && displays.get() > 0
                && !IntStream.range(1, NB_COUPS).allMatch(shownInTime::contains);
    }

    private static boolean lookAlike(String guesses, String others, Mastermind student, Trial trial) {
        student.afficherPlateau(Boards.guesses(guesses));
        String text = trial.terminal().printed();
        student.afficherPlateau(Boards.guesses(others));
        return trial.terminal().printed().equals(text);
    }

    private static String shownMarks(String rows, int row, Mastermind student, Trial trial) {
        trial.restart(0);
        student.afficherCodePlacements(Boards.marks(rows.split(" ")), row);
        return trial.terminal().printed();
    }
}
