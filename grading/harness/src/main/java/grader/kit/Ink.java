package grader.kit;

/**
 * The characters of a text, whatever their order, as sums: what a change adds to a display can then be compared with
 * what several such changes add.
 *
 * @param butDigits the same without digits, for a display that also shows a total
 */
record Ink(long all, long butDigits) {
    static Ink of(String text) {
        long all = 0;
        long digits = 0;
        for (int i = 0; i < text.length(); i++) {
            char character = text.charAt(i);
            long weight = character * 0x9E3779B97F4A7C15L;
            weight = (weight ^ weight >>> 32) * 0xBF58476D1CE4E5B9L;
            all += weight;
            digits += character >= '0' && character <= '9' ? weight : 0;
        }
        return new Ink(all, all - digits);
    }

    Ink minus(Ink other) {
        return new Ink(all - other.all, butDigits - other.butDigits);
    }

    boolean isTimes(int times, Ink unit) {
        return (unit.all != 0 && all == times * unit.all)
                || (unit.butDigits != 0 && butDigits == times * unit.butDigits);
    }
}
