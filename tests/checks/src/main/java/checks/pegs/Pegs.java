package checks.pegs;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.StringJoiner;

/** Rows of pegs. */
public final class Pegs {
    private Pegs() {}

    /** From digits, as in {@code "0213"}. */
    public static int[] of(String digits) {
        var pegs = new int[digits.length()];
        Arrays.setAll(pegs, i -> digits.charAt(i) - '0');
        return pegs;
    }

    /** From words of digits, as in {@code "0213 1100"}. */
    public static List<int[]> rows(String words) {
        return words.isEmpty()
                ? List.of()
                : Arrays.stream(words.split(" ")).map(Pegs::of).toList();
    }

    public static void shuffle(int[] pegs, Random random) {
        for (int i = 1; i < pegs.length; i++) {
            int other = random.nextInt(i + 1);
            int peg = pegs[i];
            pegs[i] = pegs[other];
            pegs[other] = peg;
        }
    }

    public static int[] random(int length, int colours, Random random) {
        var pegs = new int[length];
        Arrays.setAll(pegs, i -> random.nextInt(colours));
        return pegs;
    }

    /** Every row, in the order of numbers. */
    public static List<int[]> all(int length, int colours) {
        var all = new ArrayList<int[]>();
        for (int number = 0; number < Math.pow(colours, length); number++) {
            var pegs = new int[length];
            for (int i = length - 1, rest = number; i >= 0; i--, rest /= colours) {
                pegs[i] = rest % colours;
            }
            all.add(pegs);
        }
        return all;
    }

    public static int[] filled(int length, int value) {
        var pegs = new int[length];
        Arrays.fill(pegs, value);
        return pegs;
    }

    /** A copy with one peg changed. */
    public static int[] with(int[] pegs, int place, int value) {
        int[] changed = pegs.clone();
        changed[place] = value;
        return changed;
    }

    public static boolean holds(int[] pegs, int value) {
        return count(pegs, value) > 0;
    }

    public static int count(int[] pegs, int value) {
        int count = 0;
        for (int peg : pegs) {
            count += peg == value ? 1 : 0;
        }
        return count;
    }

    /** How many pegs of that colour are at the same place in both rows. */
    public static int exact(int[] guess, int[] secret, int colour) {
        int count = 0;
        for (int i = 0; i < guess.length; i++) {
            count += guess[i] == colour && secret[i] == colour ? 1 : 0;
        }
        return count;
    }

    public static boolean repeats(int[] pegs) {
        for (int peg : pegs) {
            if (count(pegs, peg) > 1) {
                return true;
            }
        }
        return false;
    }

    public static String join(int[] pegs, String separator) {
        var text = new StringJoiner(separator);
        for (int peg : pegs) {
            text.add(String.valueOf(peg));
        }
        return text.toString();
    }

    public static String draw(int[] pegs) {
        return join(pegs, " ");
    }
}
