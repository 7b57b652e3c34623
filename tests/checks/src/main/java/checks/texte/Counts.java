package checks.texte;

import checks.pegs.Game;
import checks.pegs.Marks;
import checks.pegs.Match;
import checks.pegs.Pegs;
import grader.api.Trial;
import grader.text.Ansi;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.BiPredicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The two counts that a game which was just played had to print after each miss. */
record Counts(Game game, Match match) {
    private static final Pattern NUMBER = Pattern.compile("\\d+");
    private static final int MOST_NUMBERS_ON_A_LINE = 20;

    boolean areShown() {
        return firstUnseen().isEmpty();
    }

    void verify(Trial trial) {
        OptionalInt unseen = firstUnseen();
        if (unseen.isPresent()) {
            int guess = unseen.getAsInt();
            Marks marks = game.marks(guess);
            throw trial.wrong("counts.unseen", Pegs.join(game.guesses().get(guess), ""), marks.black(), marks.white())
                    .showing(shown(guess))
                    .hint(hint(guess));
        }
    }

    private OptionalInt firstUnseen() {
        return misses().filter(guess -> !areShownAfter(guess)).findFirst();
    }

    private boolean areShownAfter(int guess) {
        Marks marks = game.marks(guess);
        List<String> both = List.of(String.valueOf(marks.black()), String.valueOf(marks.white()));
        return Collections.indexOfSubList(numbers(shown(guess)), both) >= 0;
    }

    /** Most misses get their counts, and the few that do not lack numbers: they are left out, rather than wrong. */
    private boolean hasFewerNumbersThanUsual(int unseen) {
        int[] usual = misses().filter(this::areShownAfter)
                .map(guess -> numbers(shown(guess)).size())
                .toArray();
        return 3L * usual.length >= 2 * misses().count()
                && Arrays.stream(usual)
                        .allMatch(count -> count >= numbers(shown(unseen)).size() + 2);
    }

    private @Nullable String hint(int unseen) {
        if (hasFewerNumbersThanUsual(unseen)) {
            return unseen == game.tries() - 1 ? "last-try-unmarked" : "counts-left-out-at-times";
        }
        if (misses().mapToObj(game::marks).distinct().count() < 5) {
            return null;
        }
        if (areAlwaysAt((black, white) -> white == black - 1)) {
            return "counts-swapped";
        }
        return areAlwaysAt((black, white) -> white > black + 1) ? "number-between-counts" : null;
    }

    /**
     * Whether after every miss the counts have the same two ranks among the numbers of a line, or of the whole text.
     * Anywhere else, a table of numbers would hold them by chance.
     */
    private boolean areAlwaysAt(BiPredicate<Integer, Integer> ranks) {
        return IntStream.range(0, MOST_NUMBERS_ON_A_LINE)
                .anyMatch(black -> IntStream.range(0, MOST_NUMBERS_ON_A_LINE)
                        .filter(white -> ranks.test(black, white))
                        .anyMatch(white -> misses().allMatch(guess -> areAt(guess, black, white))));
    }

    private boolean areAt(int guess, int black, int white) {
        Marks marks = game.marks(guess);
        String shown = shown(guess);
        return Stream.concat(Stream.of(shown), shown.lines())
                .map(Counts::numbers)
                .anyMatch(numbers -> numbers.size() > Math.max(black, white)
                        && numbers.get(black).equals(String.valueOf(marks.black()))
                        && numbers.get(white).equals(String.valueOf(marks.white())));
    }

    private IntStream misses() {
        return IntStream.range(0, Math.min(match.guessesRead(), game.misses()));
    }

    private String shown(int guess) {
        return Ansi.remove(match.shownAfter(guess + 1));
    }

    /** A count may be padded to two digits. */
    private static List<String> numbers(String text) {
        return NUMBER.matcher(text)
                .results()
                .map(found -> found.group().length() == 2 && found.group().startsWith("0")
                        ? found.group().substring(1)
                        : found.group())
                .toList();
    }
}
