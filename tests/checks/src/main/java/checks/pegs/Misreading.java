package checks.pegs;

import grader.api.Trial;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The evidence for the usual mistakes of a method that reads a guess.
 *
 * @param valid a guess that it must accept; one that starts with 0 or 1 could pass for a padded line
 */
public record Misreading(Trial trial, String separator, int[] valid, int colours, Supplier<int[]> read) {
    public boolean takesAnyDigit() {
        return accepts(Pegs.with(valid, 0, colours)) && accepts(Pegs.filled(valid.length, 9)) && storesAfter();
    }

    public boolean takesTheBound() {
        return accepts(Pegs.filled(valid.length, colours)) && storesAfter(Pegs.filled(valid.length, colours + 1));
    }

    /** It takes a line of 1s, but not one of the first or of the last colour. */
    public boolean refusesAnEndOfTheRange() {
        var ones = new Misreading(trial, separator, Pegs.filled(valid.length, 1), colours, read);
        return ones.storesAfter()
                && IntStream.of(0, colours - 1).anyMatch(end -> ones.storesAfter(Pegs.filled(valid.length, end)));
    }

    public boolean takesALongLine() {
        return accepts(Pegs.filled(valid.length + 1, 1)) && storesAfter(Pegs.filled(valid.length - 1, 1));
    }

    public boolean takesANegativeNumber() {
        return accepts(Pegs.with(valid, 0, -1)) && storesAfter(Pegs.with(valid, 0, colours));
    }

    /** It reads a valid line, and then takes or runs off the end of a short one. */
    public boolean ignoresTheLength() {
        int[] tooShort = Pegs.filled(valid.length - 1, 1);
        if (!storesAfter()) {
            return false;
        }
        return trial.thrownBy(() -> after(tooShort))
                        .map(thrown -> thrown.endsWith("OutOfBoundsException") || thrown.startsWith("NoSuchElement"))
                        .orElse(true)
                && trial.terminal().linesRead() == 1;
    }

    /** It asks again, but what it stores is the line that it refused. */
    public boolean keepsTheRefusedLine() {
        int[] tooLarge = Pegs.filled(valid.length, colours);
        return Arrays.equals(after(tooLarge), tooLarge) && trial.terminal().linesRead() == 2;
    }

    /** @param held what each cell holds before the call */
    public boolean leavesTheArrayAlone(int held) {
        return Pegs.count(after(), held) == valid.length && trial.terminal().linesRead() == 1;
    }

    public boolean completesAShortLine() {
        int[] stored = after(Pegs.filled(valid.length - 1, 1));
        return Arrays.equals(stored, Pegs.with(Pegs.filled(valid.length, 1), valid.length - 1, valid[0]))
                && trial.terminal().linesRead() == 2;
    }

    public boolean refusesOnlyOnce() {
        int[] tooLarge = Pegs.filled(valid.length, 9);
        after(tooLarge, tooLarge);
        return trial.terminal().linesRead() == 2 && storesAfter(tooLarge);
    }

    public boolean storesCharacterCodes() {
        return Arrays.equals(after(), Arrays.stream(valid).map(peg -> '0' + peg).toArray());
    }

    public boolean crashesOnALetter() {
        boolean readsDigits = storesAfter();
        trial.restart(0);
        trial.terminal().type(List.of(line(valid).replaceFirst(".", "a"), line(valid)));
        return readsDigits
                && trial.thrownBy(read::get)
                        .filter(List.of("NumberFormatException", "InputMismatchException")::contains)
                        .isPresent();
    }

    /** It refuses a line twice, but not a hundred times. */
    public boolean givesUp() {
        int[] tooLarge = Pegs.filled(valid.length, 9);
        after(Collections.nCopies(100, tooLarge).toArray(int[][]::new));
        return trial.terminal().linesRead() <= 100 && storesAfter(tooLarge, tooLarge);
    }

    public boolean readsALineTooMany() {
        trial.terminal().type(List.of(line(valid), line(Pegs.filled(valid.length, 1))));
        return Arrays.equals(read.get(), valid) && trial.terminal().linesRead() == 2;
    }

    /** @param readAgain the call after {@code read}, which finds what that one stored */
    public boolean refusesARepeat(Supplier<int[]> readAgain) {
        int[] other = Pegs.filled(valid.length, 1);
        if (!storesAfter() || trial.terminal().linesRead() != 1) {
            return false;
        }
        trial.terminal().type(List.of(line(valid), line(other)));
        return Arrays.equals(readAgain.get(), other);
    }

    private boolean accepts(int[] pegs) {
        after(pegs);
        return trial.terminal().linesRead() == 1;
    }

    private boolean storesAfter(int[]... refused) {
        return Arrays.equals(after(refused), valid);
    }

    /** What a fresh program stores when these lines are typed before the valid one. */
    private int[] after(int[]... first) {
        trial.restart(0);
        trial.terminal()
                .type(Stream.concat(Stream.of(first), Stream.of(valid))
                        .map(this::line)
                        .toList());
        return read.get();
    }

    private String line(int[] pegs) {
        return Pegs.join(pegs, separator);
    }
}
