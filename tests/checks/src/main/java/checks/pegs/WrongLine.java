package checks.pegs;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A line that a reader had to refuse, and what it stored from it. */
record WrongLine(String line, String separator, int[] stored) {
    private static final Pattern NUMBER = Pattern.compile("-?\\d{1,9}");

    /** The hint for its class of line, if what was stored shows that the reader took this very line. */
    @Nullable
    String hint() {
        String digits = line.replaceAll("\\D", "");
        String kept = Pegs.join(stored, "");
        List<String> places = List.of(line.split(separator));
        if (line.matches("[\\p{L} ]+")) {
            return "word-accepted";
        }
        if (places.size() == stored.length && places.stream().allMatch(NUMBER.asMatchPredicate())) {
            return line.equals(Pegs.join(stored, separator))
                    ? "range-has-a-hole"
                    : startsAlike(places) ? "first-character-only" : null;
        }
        if (digits.equals(kept) && digits.length() == stored.length) {
            if (line.startsWith(Pegs.join(stored, separator))) {
                return "end-of-line-ignored";
            }
            return places.size() == stored.length && startsAlike(places)
                    ? "first-character-only"
                    : "separators-not-checked";
        }
        if (places.size() > stored.length && line.startsWith(Pegs.join(stored, separator))) {
            return "end-of-line-ignored";
        }
        return places.size() == stored.length && digits.length() == stored.length - 1 && keepsItsDigits(places)
                ? "non-digit-accepted"
                : null;
    }

    private boolean startsAlike(List<String> places) {
        return IntStream.range(0, stored.length)
                .allMatch(place -> places.get(place).startsWith(String.valueOf(stored[place])));
    }

    private boolean keepsItsDigits(List<String> places) {
        return IntStream.range(0, stored.length)
                .allMatch(place -> !NUMBER.matcher(places.get(place)).matches()
                        || places.get(place).equals(String.valueOf(stored[place])));
    }
}
